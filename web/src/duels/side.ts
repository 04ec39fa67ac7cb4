import type { Code, Row } from "../rules/clue";
import { text } from "./texts";

/** One player's board, as far as the viewer may see it. */
export interface Side {
  name: string;
  rows: Row[];
  state: "playing" | "cracked" | "out_of_attempts" | "gave_up" | "timed_out" | "stopped";
  /** The secret that this side has to crack. */
  secret: Code | null;
}

export function progress({ state, rows }: Side): string {
  if (state === "cracked") return text.crackedIn(rows.length);
  return state === "playing" ? text.rowsSoFar(rows.length) : text[state];
}
