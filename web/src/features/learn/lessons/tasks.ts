import type { Board } from "../../../rules/board";
import { type Clue, type Code, type Row, score } from "../../../rules/clue";
import { textsOf } from "../../../shared/i18n/texts";
import { markedBy, objectionText, objectionTo } from "../objection";

const text = textsOf("lessons");

export const BOARD: Board = { pegs: 4, colours: 6, repeats: true };

/** Why an answer is wrong, and the rows to look at again. */
export interface Fault {
  why: string;
  marked?: number[];
}

export type Task =
  /** With the secret in view, give the clue that this guess earns. */
  | { kind: "clue"; guess: Code }
  /** Pick the option that `answerFor` gives for every code that fits the rows. */
  | { kind: "number" | "colour" | "row"; options: number[]; answerFor(code: Code): number; about?: Code }
  /** Make a row in which `judge` finds no fault. It is then played. */
  | { kind: "build"; judge(code: Code, rows: Row[]): Fault | null };

export interface Step {
  secret: Code;
  guesses: Code[];
  task: Task;
}

export const rowsFor = (secret: Code, guesses: Code[]): Row[] =>
  guesses.map((code) => ({ code, ...score(secret, code) }));

export function judgeClue(given: Clue, secret: Code, guess: Code): Fault | null {
  const { exact, misplaced } = score(secret, guess);
  if (given.exact !== exact) return { why: text.wrongExact };
  return given.misplaced === misplaced ? null : { why: text.wrongMisplaced };
}

export function coversNewColours(code: Code, rows: Row[]): Fault | null {
  const marked = rows.flatMap((row, index) =>
    [...code].some((peg) => row.code.includes(peg)) ? index + 1 : [],
  );
  if (marked.length > 0) return { why: text.triedAlready, marked };
  return new Set(code).size >= 3 ? null : { why: text.tooFewColours };
}

export function changesOnePeg(code: Code, rows: Row[]): Fault | null {
  const changed = code.length - score(rows.at(-1)?.code ?? "", code).exact;
  return changed === 1 ? null : { why: text.changed(changed), marked: [rows.length] };
}

export function fitsEveryRow(code: Code, rows: Row[]): Fault | null {
  const objection = objectionTo(code, BOARD, rows);
  return objection && { why: objectionText(objection), marked: markedBy(objection) };
}
