import type { Row } from "./clue";
import { type Game, isCutShort, rowsOf, statusOf } from "./game";

export type Outcome = "won" | "lost" | "draw";

/** My outcome, or `null` while either game can still change it. `theyQuitFirst` matters when both have quit. */
export function duelOutcome(mine: Game, theirs: Game, theyQuitFirst = false): Outcome | null {
  const [myStatus, theirStatus] = [statusOf(mine), statusOf(theirs)];
  const lead = theirs.guesses.length - mine.guesses.length;
  if (isCutShort(mine)) return isCutShort(theirs) && theyQuitFirst ? "draw" : "lost";
  if (theirStatus === "won") {
    if (myStatus === "won" && lead >= 0) return lead ? "won" : "draw";
    return lead <= 0 ? "lost" : null;
  }
  if (myStatus === "won") return theirStatus === "lost" || lead >= 0 ? "won" : null;
  return myStatus === "lost" && theirStatus === "lost" ? "draw" : null;
}

/** The opponent's rows that I may see: as many as my own, and all of them once my game has ended. */
export const visibleRows = (mine: Game, theirs: Game): Row[] =>
  rowsOf(theirs).slice(0, statusOf(mine) === "playing" ? mine.guesses.length : undefined);
