import { clueOf, pack } from "../../../deduction/codesLeft";
import type { Code } from "../../../rules/clue";

export type ProbeWorth = "useful" | "oneLeft" | "twoLeft" | "tellsNothing";

/** What a guess that can't be the secret is worth, with these packed codes left. */
export function probeWorth(guess: Code, codes: number[]): ProbeWorth {
  if (codes.length === 1) return "oneLeft";
  const packed = pack(guess);
  const clueFrom = (code: number) => clueOf(code, packed);
  const first = clueFrom(codes[0] as number);
  if (codes.every((code) => clueFrom(code) === first)) return "tellsNothing";
  // Playing one of two codes tells them apart as well, and may win.
  return codes.length === 2 ? "twoLeft" : "useful";
}
