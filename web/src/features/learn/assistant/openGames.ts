import * as v from "valibot";
import { openServerGames } from "../../../game/referees/savedServerGames";
import type { Row } from "../../../rules/clue";
import { persisted } from "../../../shared/storage/persisted";
import { rowShape } from "../../../shared/storage/shapes";

/** As on the server: one row alone is too often the same by chance as a row on a real board. */
export const ROWS_THAT_IDENTIFY = 2;

// It stands for a game that is being played on another device, which this browser has never shown.
const lastDeclined = persisted<Row[] | null>("assistant.declined", v.nullable(v.array(rowShape)), null);

const written = ({ code, exact, misplaced }: Row) => [code, exact, misplaced].join();

function holdsRowsOf(sheet: Row[], game: Row[]): boolean {
  const unmatched = game.map(written);
  for (const row of sheet) {
    const match = unmatched.indexOf(written(row));
    if (match >= 0) unmatched.splice(match, 1);
  }
  return game.length - unmatched.length >= ROWS_THAT_IDENTIFY;
}

/** The server's rule, applied to what this browser knows, for when the server can't be asked. */
export const isBeingPlayed = (sheet: Row[]): boolean =>
  [...openServerGames().map(({ rows }) => rows), lastDeclined.value ?? []].some((game) =>
    holdsRowsOf(sheet, game),
  );

export function noteDeclined(sheet: Row[]): void {
  lastDeclined.value = sheet;
}

/** Advice for every row that was declined means that their game has ended. */
export function noteAdvised(sheet: Row[]): void {
  const advised = sheet.map(written);
  if (lastDeclined.value?.every((row) => advised.includes(written(row)))) lastDeclined.value = null;
}
