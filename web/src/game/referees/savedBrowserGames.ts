import * as v from "valibot";
import { type Game, statusOf } from "../../rules/game";
import { type Persisted, persisted } from "../../shared/storage/persisted";
import { gameShape } from "../../shared/storage/shapes";

const savedShape = v.nullable(v.object({ id: v.string(), game: gameShape }));

export interface SavedGame {
  id: string;
  game: Game;
}

/** The board of the Solo game that opens while the server can't be reached. */
export const UNRANKED_BOARD = "solo-unranked";

/** The last game of a board that the browser referees. */
export const savedGame = (name: string): Persisted<SavedGame | null> =>
  persisted<SavedGame | null>(`game.${name}`, savedShape, null);

/** That game, if it is still being played. */
export function openGame(name: string): Game | null {
  const game = savedGame(name).value?.game;
  return game && statusOf(game) === "playing" ? game : null;
}
