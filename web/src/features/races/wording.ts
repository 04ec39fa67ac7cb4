import type { GameView } from "../../game/referees/referee";
import { duration, number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { levelName } from "../duels/opponent";
import { hasFinished, type Race, type RaceRoom, type Rival } from "./race";

const calledOffText = textsOf("raceCalledOff");
const duelText = textsOf("duel");
const names = textsOf("duelList");
const text = textsOf("races");
const unratedText = textsOf("raceUnrated");

export function rivalName({ name, handle, computer }: Pick<Rival, "name" | "handle" | "computer">): string {
  if (computer) return names.computer(levelName(computer));
  return name ?? (handle ? names.guest : names.formerPlayer);
}

export function ratingInWords({ rating, provisional }: Pick<Rival, "rating" | "provisional">): string {
  if (rating === null) return text.unrated;
  return provisional ? text.provisional(number(rating)) : number(rating);
}

/** What a rival who has finished leaves the player to do. They took less time, so as many tries won't do. */
export function whatIsNeeded(rival: Rival, { rows }: GameView): string | undefined {
  if (!hasFinished(rival)) return;
  const [name, tries] = [rivalName(rival), rival.clues.length];
  if (rival.status !== "cracked") return text.crackItToWin(name);
  return rows.length < tries - 1 ? text.toBeat(name, words.tries(tries), tries - 1) : undefined;
}

/** What a player who has finished waits for. Nothing, if the race is decided and its result on the way. */
export function whatIsAwaited(rival: Rival, { status, rows }: GameView): string | undefined {
  const name = rivalName(rival);
  if (hasFinished(rival) || rival.computer) return;
  if (rival.clues.length === 0) return text.calledOffUnlessRow(name);
  if (status !== "won") return text.drawUnlessCracked(name);
  const most = rows.length - 1;
  return rival.clues.length < most ? text.winUnlessCracked(name, words.tries(most)) : undefined;
}

export const headline = ({ outcome }: Race): string => (outcome ? duelText[outcome] : text.calledOff);

/** Two times, as finely as it takes to tell them apart. */
function times(mine: number, theirs: number): [string, string] {
  const shown = (seconds: number) =>
    Math.floor(mine) === Math.floor(theirs) ? text.seconds(number(seconds)) : duration(seconds * 1000);
  return [shown(mine), shown(theirs)];
}

/** Why the race ended as it did. */
export function reason({ race, game }: RaceRoom): string {
  const { rival, called_off, seconds } = race;
  const name = rivalName(rival);
  if (called_off) return calledOffText[called_off](name);
  const [mine, theirs] = [game?.rows.length ?? 0, rival.clues.length];
  // A race stops as soon as a further row could not win it.
  if (rival.seconds === null) {
    if (seconds === null) return text.neitherCracked;
    return (theirs + 1 >= mine ? text.rivalOutrun : text.onlyYouCracked)(name, words.tries(mine));
  }
  if (seconds === null)
    return (mine + 1 >= theirs ? text.outrun : text.onlyRivalCracked)(name, words.tries(theirs));
  if (mine !== theirs) return text.byTries(words.tries(mine), theirs);
  return text.byTime(words.tries(mine), ...times(seconds, rival.seconds));
}

/** The change of rating, or why there is none. */
export function ratingNews({ rating_before, rating_after, unrated }: Race): string {
  if (rating_after !== null) return text.ratingMoved(number(rating_before), number(rating_after));
  return unrated ? unratedText[unrated] : text.unrated;
}
