import * as v from "valibot";
import { openGame, savedGame, UNRANKED_BOARD } from "../../game/referees/savedBrowserGames";
import { savedServerGame } from "../../game/referees/savedServerGames";
import { persisted } from "../../shared/storage/persisted";

export const unrankedRows = (): number => openGame(UNRANKED_BOARD)?.guesses.length ?? 0;

export const unrankedHasEnded = (): boolean =>
  savedGame(UNRANKED_BOARD).value !== null && !openGame(UNRANKED_BOARD);

/** Whether Solo's board last showed the unranked game; `null` until it has shown any. */
export const unrankedShown = persisted("unrankedShown", v.nullable(v.boolean()), null);

/** Whether a player who asks for Solo gets the unranked game: it has begun, and the server's has not. */
export function resumesUnranked(): boolean {
  const ranked = savedServerGame("solo").value;
  return unrankedRows() > 0 && !ranked?.rows.length && !ranked?.unsent;
}
