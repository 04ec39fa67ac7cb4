import type { Board } from "../../rules/board";
import type { Code, Row } from "../../rules/clue";

// A code is packed as its own digits read in hexadecimal, so one word holds it, and another holds how
// many pegs it has of each colour. That keeps 32,768 codes free of strings until some are shown.
const pack = (code: Code): number => parseInt(code, 16);
const oneOf = (colour: number): number => 1 << (4 * colour - 4);

export const unpack = (packed: number): Code => packed.toString(16);

/** Calls `visit` with each secret of the board and its colour counts, lowest first. */
function eachSecret({ pegs, colours, repeats }: Board, visit: (code: number, counts: number) => void): void {
  const extend = (code: number, counts: number, missing: number): void => {
    for (let colour = 1; colour <= colours; colour++) {
      if (!repeats && counts & oneOf(colour)) continue;
      const longer = (code << 4) | colour;
      if (missing > 1) extend(longer, counts + oneOf(colour), missing - 1);
      else visit(longer, counts + oneOf(colour));
    }
  };
  extend(0, 0, pegs);
}

function earns(secret: number, counts: number, guess: number, { exact, misplaced }: Row): boolean {
  let exacts = 0;
  let found = 0;
  for (; guess; guess >>= 4, secret >>= 4) {
    const colour = guess & 15;
    if (colour === (secret & 15)) exacts++;
    if (counts & (15 * oneOf(colour))) {
      counts -= oneOf(colour);
      found++;
    }
  }
  return exacts === exact && found === exact + misplaced;
}

/** Calls `visit` with each secret that begins with `known`, and how many rows it fits before one that it does not. */
function eachFit(
  board: Board,
  rows: Row[],
  known: Code,
  visit: (code: number, fitted: number) => void,
): void {
  const guesses = rows.map((row) => pack(row.code));
  const [start, unknownBits] = [pack(known || "0"), 4 * (board.pegs - known.length)];
  eachSecret(board, (code, counts) => {
    if (code >> unknownBits !== start) return;
    let fitted = 0;
    while (fitted < rows.length && earns(code, counts, guesses[fitted] as number, rows[fitted] as Row))
      fitted++;
    visit(code, fitted);
  });
}

/** The secrets that fit every row and begin with the `known` pegs, packed, lowest first. */
export function codesLeft(board: Board, rows: Row[], known: Code = ""): number[] {
  const left: number[] = [];
  eachFit(board, rows, known, (code, fitted) => {
    if (fitted === rows.length) left.push(code);
  });
  return left;
}

/** How many codes that begin with the `known` pegs are left before any row, then after each. */
export function countsLeft(board: Board, rows: Row[], known: Code = ""): number[] {
  const counts = new Array<number>(rows.length + 1).fill(0);
  eachFit(board, rows, known, (_, fitted) => {
    for (let row = 0; row <= fitted; row++) (counts[row] as number)++;
  });
  return counts;
}
