import { type Code, score } from "../../../rules/clue";
import { unpack } from "../codesLeft";

export type ProbeWorth = "useful" | "oneLeft" | "twoLeft" | "tellsNothing";

/** What a guess that can't be the secret is worth, with these packed codes left. */
export function probeWorth(guess: Code, codes: number[]): ProbeWorth {
  if (codes.length === 1) return "oneLeft";
  const clueFrom = (code: number) => JSON.stringify(score(unpack(code), guess));
  const first = clueFrom(codes[0] as number);
  if (codes.every((code) => clueFrom(code) === first)) return "tellsNothing";
  // Playing one of two codes tells them apart as well, and may win.
  return codes.length === 2 ? "twoLeft" : "useful";
}
