import { MODES } from "../../rules/modes";
import type { Schemas } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { passLocked } from "../pass/state";
import { DAILY_MODES, type DailyGame, type DailyMode, gameOf } from "./today";

const homeText = textsOf("home");
const text = textsOf("dailies");

export const isLocked = (mode: DailyMode): boolean => MODES[mode].needsPass && passLocked() && !gameOf(mode);

/** What follows a daily: the other one, and after both, the day's puzzles. */
export function stepAfter(done: DailyMode): { href: string; label: string } {
  const other = DAILY_MODES.find(
    (mode) => mode !== done && !isLocked(mode) && (gameOf(mode)?.status ?? "playing") === "playing",
  );
  return other
    ? { href: `/play/${other}`, label: text.next(modeNames[other]) }
    : { href: "/puzzles/streak", label: text.next(homeText.streak) };
}

/** The percentage of the other players who took more tries, or lost; 0 for a game that was lost. */
export function aheadOf({ players, wins_by_tries }: Schemas["Summary"], { status, rows }: DailyGame): number {
  const asGood = wins_by_tries.slice(0, rows.length).reduce((sum, wins) => sum + wins, 0);
  return status === "won" && players > 1 ? Math.floor((100 * (players - asGood)) / (players - 1)) : 0;
}
