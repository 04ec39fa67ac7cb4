import * as v from "valibot";
import { type Board, isGuess, secretCount } from "../../../rules/board";
import type { Clue, Row } from "../../../rules/clue";
import { textsOf } from "../../../shared/i18n/texts";
import { persisted } from "../../../shared/storage/persisted";
import { rowShape, rulesShape } from "../../../shared/storage/shapes";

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

/** Why no two codes give this clue, if none do. */
export function clueFault({ exact, misplaced }: Clue, pegs: number): string | null {
  if (exact + misplaced > pegs) return text.tooManyKeys(exact + misplaced, pegs);
  return exact === pegs - 1 && misplaced === 1 ? text.noOtherPlace(exact) : null;
}

/** What keeps a sheet from being solved. A change of board never removes a row, so some may not fit. */
export function sheetFault({ board, rows }: Sheet): { why: string; marked: number[] } | null {
  if (secretCount(board) === 0) return { why: customText.impossible(board.pegs, board.colours), marked: [] };
  const marked = rows.flatMap((row, index) => (isGuess(board, row.code) ? [] : index + 1));
  return marked.length > 0 ? { why: text.offBoard(marked, board), marked } : null;
}
