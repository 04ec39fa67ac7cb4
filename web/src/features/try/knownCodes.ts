import * as v from "valibot";
import { savedGame } from "../../game/referees/savedBrowserGames";
import { type Game, statusOf } from "../../rules/game";
import { persisted } from "../../shared/storage/persisted";

const MOST_KEPT = 100;

/** The tokens of links that were made on this device, or whose code was asked for; the latest last. */
const known = persisted<string[]>("known-links", v.array(v.string()), []);

export const boardOf = (token: string): string => `link.${token}`;

export function noteAsKnown(token: string): void {
  known.value = [...known.value.filter((other) => other !== token), token].slice(-MOST_KEPT);
}

/** This device's own game on a link, once it has ended. */
export function finishedGame(token: string): Game | null {
  const game = savedGame(boardOf(token)).value?.game;
  return game && statusOf(game) !== "playing" ? game : null;
}

/** Whether showing a link's code would spoil nothing. */
export const isKnown = (token: string): boolean =>
  known.value.includes(token) || finishedGame(token) !== null;
