import * as v from "valibot";
import { type Board, isGuess, secretCount } from "../../../rules/board";
import type { Clue, Row } from "../../../rules/clue";
import { textsOf } from "../../../shared/i18n/texts";
import { persisted } from "../../../shared/storage/persisted";
import { rowShape, rulesShape } from "../../../shared/storage/shapes";
import type { Box } from "./box";

const customText = textsOf("setup");
const text = textsOf("assistant");

/** What has been copied from the real board. */
export interface Sheet {
  board: Board;
  rows: Row[];
}

export const sheet = persisted<Sheet>(
  "assistant",
  v.object({ board: v.omit(rulesShape, ["attempts"]), rows: v.array(rowShape) }),
  { board: { pegs: 4, colours: 6, repeats: true }, rows: [] },
);

/** A clue from its two numbers as the real game gives them, and the reverse. */
export const fromTyped = ({ exact, misplaced }: Clue, second: Box["second"]): Clue => ({
  exact,
  misplaced: second === "found" ? misplaced - exact : misplaced,
});

export const asTyped = ({ exact, misplaced }: Clue, second: Box["second"]): Clue => ({
  exact,
  misplaced: second === "found" ? misplaced + exact : misplaced,
});

/** Why no two codes give this clue, if none do. */
export function clueFault({ exact, misplaced }: Clue, pegs: number): string | null {
  if (misplaced < 0) return text.fewerFound(exact, exact + misplaced);
  if (exact + misplaced > pegs) {
    const why = text.tooManyKeys(exact + misplaced, pegs);
    return misplaced >= exact ? `${why} ${text.mayCountAll}` : why;
  }
  return exact === pegs - 1 && misplaced === 1 ? text.noOtherPlace(exact) : null;
}

/** What keeps a sheet from being solved. A change of board never removes a row, so some may not fit. */
export function sheetFault({ board, rows }: Sheet): { why: string; marked: number[] } | null {
  if (secretCount(board) === 0) return { why: customText.impossible(board.pegs, board.colours), marked: [] };
  const unfit = (on: Board) => rows.flatMap((row, index) => (isGuess(on, row.code) ? [] : index + 1));
  const [off, marked] = [unfit({ ...board, guesses: "any" }), unfit(board)];
  if (off.length) return { why: text.offBoard(off, board), marked: off };
  return marked.length ? { why: text.repeatedIn(marked), marked } : null;
}
