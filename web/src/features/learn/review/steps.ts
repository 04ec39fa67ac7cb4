import { countsLeft } from "../../../deduction/codesLeft";
import type { Code, Row } from "../../../rules/clue";
import { rowsOf } from "../../../rules/game";
import { objectionTo } from "../objection";
import { knownAt, type Reviewed } from "./address";

/** What the browser can tell of one row, with no server. */
export interface Step {
  /** Counted from 1. */
  place: number;
  row: Row;
  /** Missing while a large board's codes are being counted. */
  before?: number;
  after?: number;
  /** The start of the secret, where a hint was taken for this row; otherwise empty. */
  hinted: Code;
  /** Whether a code could still have been the secret, before this row. */
  wasPossible(code: Code): boolean;
}

/** `unhinted` are the codes left before any row, then after each. */
export function stepsOf(reviewed: Reviewed, unhinted: number[] = []): Step[] {
  const { rules } = reviewed.game;
  const rows = rowsOf(reviewed.game);
  let counts = unhinted;
  return rows.map((row, index) => {
    const known = knownAt(reviewed, index + 1);
    const hinted = known === knownAt(reviewed, index) ? "" : known;
    if (hinted) counts = countsLeft(rules, rows, known);
    const [before, after] = counts.slice(index);
    const wasPossible = (code: Code) => !objectionTo(code, rules, rows.slice(0, index), known);
    return { place: index + 1, row, before, after, hinted, wasPossible };
  });
}
