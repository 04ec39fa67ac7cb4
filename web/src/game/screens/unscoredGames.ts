import * as v from "valibot";
import { boardKey } from "../../rules/board";
import { type Game, statusOf } from "../../rules/game";
import { persisted } from "../../shared/storage/persisted";
import { savedDraft } from "../board/savedDraft";
import { savedGame } from "../referees/savedBrowserGames";

export const MOST_KEPT = 30;

/** The boards of links, past days and retries, from the one that was opened longest ago. */
const kept = persisted<string[]>("unscored", v.array(v.string()), []);

/** Whether `saved` is the game that `start` began. */
export function continues(saved: Game, start: Game): boolean {
  return (
    boardKey(saved.rules) === boardKey(start.rules) &&
    saved.rules.attempts === start.rules.attempts &&
    saved.secret === start.secret &&
    start.guesses.every((code, row) => saved.guesses[row] === code)
  );
}

/** The first release had one board for all games of a kind. If it holds this one, `name` gets a copy. */
export function copyFromSharedBoard(name: string, shared: string, start: Game): void {
  const earlier = savedGame(shared).value;
  if (savedGame(name).value || !earlier || !continues(earlier.game, start)) return;
  savedGame(name).value = earlier;
  savedDraft(name).value = savedDraft(shared).value;
}

function isUnderWay(name: string): boolean {
  const game = savedGame(name).value?.game;
  return game !== undefined && game.guesses.length > 0 && statusOf(game) === "playing";
}

/** Makes room for this board. The oldest game that is finished or has no row goes first, else the oldest. */
export function keepBoard(name: string): void {
  const others = kept.value.filter((other) => other !== name);
  const dropped =
    others.length < MOST_KEPT ? undefined : (others.find((other) => !isUnderWay(other)) ?? others[0]);
  if (dropped) {
    savedGame(dropped).value = null;
    savedDraft(dropped).value = null;
  }
  kept.value = [...others.filter((other) => other !== dropped), name];
}
