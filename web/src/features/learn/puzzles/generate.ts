import { codesLeft, unpack } from "../../../deduction/codesLeft";
import { type Board, range } from "../../../rules/board";
import { type Code, type Row, score } from "../../../rules/clue";
import { type Draw, seeded } from "../../../rules/seeded";

export interface Kind {
  board: Board;
  /** Whether the rows close in on the secret, as in a game. Otherwise they are loose, and each is needed. */
  closeIn: boolean;
}

interface Grade extends Kind {
  fewestRows: number;
  mostRows: number;
}

export const GRADES = {
  easy: { board: { pegs: 4, colours: 5, repeats: false }, closeIn: true, fewestRows: 3, mostRows: 4 },
  medium: { board: { pegs: 4, colours: 6, repeats: true }, closeIn: true, fewestRows: 4, mostRows: 5 },
  hard: { board: { pegs: 5, colours: 8, repeats: true }, closeIn: false, fewestRows: 4, mostRows: 6 },
} satisfies Record<string, Grade>;

export type GradeName = keyof typeof GRADES;
export const GRADE_NAMES = Object.keys(GRADES) as GradeName[];

/** Some rows, and the one code that fits them. */
export interface Puzzle {
  board: Board;
  rows: Row[];
  answer: Code;
}

function withoutSpareRows(board: Board, rows: Row[]): Row[] {
  return rows.reduce((kept, row) => {
    const others = kept.filter((other) => other !== row);
    return codesLeft(board, others).length === 1 ? others : kept;
  }, rows);
}

export function drawPuzzle({ board, closeIn }: Kind, draw: Draw): Puzzle {
  let left = codesLeft(board, []);
  const oneLeft = () => unpack(left[draw(left.length)] as number);
  const anyGuess = () =>
    range(board.pegs)
      .map(() => draw(board.colours) + 1)
      .join("");
  const answer = oneLeft();
  const rows: Row[] = [];
  while (left.length > 1) {
    const code = closeIn ? oneLeft() : anyGuess();
    if (code === answer) continue;
    rows.push({ code, ...score(answer, code) });
    left = codesLeft(board, rows);
  }
  return { board, rows: closeIn ? rows : withoutSpareRows(board, rows), answer };
}

/** The same seed gives the same puzzle, so a reload finds it again. */
export function generatePuzzle(name: GradeName, seed: number): Puzzle {
  const [grade, draw] = [GRADES[name], seeded(seed)];
  for (;;) {
    const puzzle = drawPuzzle(grade, draw);
    if (puzzle.rows.length >= grade.fewestRows && puzzle.rows.length <= grade.mostRows) return puzzle;
  }
}
