import * as v from "valibot";
import { openGame, UNRANKED_BOARD } from "../../../game/referees/savedBrowserGames";
import { openServerBoards, savedServerGame } from "../../../game/referees/savedServerGames";
import type { Row } from "../../../rules/clue";
import { rowsOf } from "../../../rules/game";
import { persisted } from "../../../shared/storage/persisted";
import { rowShape } from "../../../shared/storage/shapes";

/** As on the server: one row alone is too often the same by chance as a row on a real board. */
export const ROWS_THAT_IDENTIFY = 2;

// It stands for a game that is being played on another device, which this browser has never shown.
const lastDeclined = persisted<Row[] | null>("assistant.declined", v.nullable(v.array(rowShape)), null);

const written = ({ code, exact, misplaced }: Row) => [code, exact, misplaced].join();

/** Each peg becomes the place where its colour first appears, which no renaming of the colours changes. */
function withoutColours(first: Row, second: Row): string {
  const pegs = first.code + second.code;
  const places = [...pegs].map((peg) => pegs.indexOf(peg));
  return [first.exact, first.misplaced, second.exact, second.misplaced, ...places].join();
}

const pairsOf = (rows: Row[]): string[] =>
  rows.flatMap((first, at) =>
    rows.filter((_, other) => other !== at).map((second) => withoutColours(first, second)),
  );

function holdsRowsOf(sheet: Row[], game: Row[]): boolean {
  const pairs = new Set(pairsOf(game));
  return pairsOf(sheet).some((pair) => pairs.has(pair));
}

/** The server knows nothing of an unranked Solo until it has ended, so only the page can decline it. */
export function isUnrankedSolo(sheet: Row[]): boolean {
  const game = openGame(UNRANKED_BOARD);
  return game !== null && holdsRowsOf(sheet, rowsOf(game));
}

/** The server's rule, applied to what this browser knows, for when the server can't be asked. */
export const isBeingPlayed = (sheet: Row[]): boolean =>
  [...openServerBoards().map((board) => savedServerGame(board).value?.rows), lastDeclined.value].some(
    (game) => holdsRowsOf(sheet, game ?? []),
  );

export function noteDeclined(sheet: Row[]): void {
  lastDeclined.value = sheet;
}

/** Advice for every row that was declined means that their game has ended. */
export function noteAdvised(sheet: Row[]): void {
  const advised = sheet.map(written);
  if (lastDeclined.value?.every((row) => advised.includes(written(row)))) lastDeclined.value = null;
}
