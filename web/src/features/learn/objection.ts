import { type Board, isSecret } from "../../rules/board";
import { type Clue, type Code, type Row, score } from "../../rules/clue";
import { translate } from "../../shared/i18n/translate";
import { words } from "../../shared/i18n/words";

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

const text = translate(
  {
    cannot: (why: string) => `This can’t be the code: ${why}.`,
    row: (row: number, would: Clue, had: Clue) =>
      `row ${row} would have scored ${words.clue(would)}, not ${had.exact} and ${had.misplaced}`,
    hint: (slot: number) => `a hint gave another colour for slot ${slot}`,
    repeats: "here the secret repeats no colour",
  },
  {
    cannot: (why) => `Ce n’est pas le code : ${why}.`,
    row: (row, would, had) =>
      `la ligne ${row} aurait obtenu ${words.clue(would)}, et non ${had.exact} et ${had.misplaced}`,
    hint: (slot) => `l’aide a donné une autre couleur en case ${slot}`,
    repeats: "ici, le secret ne répète aucune couleur",
  },
);

export function objectionText(objection: Objection): string {
  if (objection.kind === "row") return text.cannot(text.row(objection.row, objection.would, objection.had));
  return text.cannot(objection.kind === "hint" ? text.hint(objection.slot) : text.repeats);
}
