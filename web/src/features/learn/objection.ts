import { type Board, isSecret } from "../../rules/board";
import { type Clue, type Code, type Row, score } from "../../rules/clue";
import { textsOf } from "../../shared/i18n/texts";
import { clueText, type Look } from "../../shared/ui/look";

const text = textsOf("objections");

/** Why a code cannot be the secret. Rows and slots are counted from 1. */
export type Objection =
  { kind: "row"; row: number; would: Clue; had: Clue } | { kind: "hint"; slot: number } | { kind: "repeats" };

/** The first reason why `code` is not among the codes left, or `null` if it is. */
export function objectionTo(code: Code, board: Board, rows: Row[], known: Code = ""): Objection | null {
  for (const [index, had] of rows.entries()) {
    const would = score(code, had.code);
    if (would.exact !== had.exact || would.misplaced !== had.misplaced) {
      return { kind: "row", row: index + 1, would, had };
    }
  }
  const slot = [...known].findIndex((peg, place) => peg !== code[place]) + 1;
  if (slot) return { kind: "hint", slot };
  return isSecret(board, code) ? null : { kind: "repeats" };
}

export const markedBy = (objection: Objection | null): number[] =>
  objection?.kind === "row" ? [objection.row] : [];

export function objectionText(objection: Objection, look?: Look): string {
  if (objection.kind === "row")
    return text.cannot(text.row(objection.row, clueText(objection.would, look), objection.had));
  return text.cannot(objection.kind === "hint" ? text.hint(objection.slot) : text.repeats);
}
