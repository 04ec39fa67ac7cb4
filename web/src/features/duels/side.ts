import type { Code, Row } from "../../rules/clue";
import { textsOf } from "../../shared/i18n/texts";

const text = textsOf("duel");

/** One player's board, as far as the viewer may see it. */
export interface Side {
  name: string;
  rows: Row[];
  state: "playing" | "cracked" | "out_of_attempts" | "gave_up" | "timed_out" | "stopped";
  /** The secret that this side has to crack. */
  secret: Code | null;
}

export const hasQuit = ({ state }: Side): boolean => state === "gave_up" || state === "timed_out";

/** Someone who leaves a duel that is already lost has not given it up. */
export function settled(side: Side, other: Side): Side {
  const beaten = other.state === "cracked" && other.rows.length <= side.rows.length;
  return beaten && hasQuit(side) ? { ...side, state: "stopped" } : side;
}

export function progress({ state, rows }: Side): string {
  if (state === "cracked") return text.crackedIn(rows.length);
  return state === "playing" ? text.rowsSoFar(rows.length) : text[state];
}
