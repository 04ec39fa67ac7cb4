import { type Board, coloursOf } from "../rules/board";
import type { Code, Row } from "../rules/clue";
import { type Game, rowsOf } from "../rules/game";

// A code is packed as its colours in hexadecimal, so one word holds it, and another holds how many pegs it
// has of each colour, in three bits each. That keeps a million codes free of strings until some are shown.
export const pack = (code: Code): number => parseInt(code.replaceAll("0", "a") || "0", 16);
export const unpack = (packed: number): Code => packed.toString(16).replaceAll("a", "0");

const oneOf = (colour: number): number => 1 << (3 * colour - 3);

export function countsOf(packed: number): number {
  let counts = 0;
  for (; packed; packed >>= 4) counts += oneOf(packed & 15);
  return counts;
}

/** A clue as one number: 8 for each exact peg, and 1 for each peg found, exact or not. */
export function clueOf(secret: number, guess: number, counts = countsOf(secret)): number {
  let clue = 0;
  for (; guess; guess >>= 4, secret >>= 4) {
    const colour = guess & 15;
    if (colour === (secret & 15)) clue += 8;
    if (counts & (7 * oneOf(colour))) {
      counts -= oneOf(colour);
      clue++;
    }
  }
  return clue;
}

/** The colours that some of these packed codes have in a slot, counted from 0. */
export function coloursAt(slot: number, board: Board, codes: number[]): number[] {
  const shift = 4 * (board.pegs - 1 - slot);
  const seen = codes.reduce((bits, code) => bits | (1 << ((code >> shift) & 15)), 0);
  return coloursOf(board).filter((colour) => seen & (1 << colour));
}

export interface Left {
  /** The secrets that fit every row, packed, lowest first. */
  codes: number[];
  /** How many are left before any row, then after each. */
  counts: number[];
}

export const nothingLeft = (rows: Row[]): Left => ({ codes: [], counts: Array(rows.length + 1).fill(0) });

/** Gives a function that adds a code to `left`, as far as it fits the rows from the index `first` on. */
export function sieve(rows: Row[], left: Left, first = 0): (code: number, counts?: number) => void {
  const guesses = rows.map((row) => pack(row.code));
  const clues = rows.map(({ exact, misplaced }) => 9 * exact + misplaced);
  return (code, counts = countsOf(code)) => {
    for (let row = first; ; row++) {
      (left.counts[row] as number)++;
      if (row === guesses.length) break;
      if (clueOf(code, guesses[row] as number, counts) !== clues[row]) return;
    }
    left.codes.push(code);
  };
}

/** Adds to `left` what the rows leave of the secrets that begin with the `known` pegs. */
export function gather({ pegs, colours, repeats }: Board, rows: Row[], known: Code, left: Left): Left {
  const add = sieve(rows, left);
  const extend = (code: number, counts: number, missing: number): void => {
    if (!missing) add(code, counts);
    else
      for (let colour = 1; colour <= colours; colour++)
        if (repeats || !(counts & oneOf(colour)))
          extend((code << 4) | colour, counts + oneOf(colour), missing - 1);
  };
  if (repeats || new Set(known).size === known.length)
    extend(pack(known), countsOf(pack(known)), pegs - known.length);
  return left;
}

export const codesLeft = (board: Board, rows: Row[], known: Code = ""): number[] =>
  gather(board, rows, known, nothingLeft(rows)).codes;

export const countsLeft = (board: Board, rows: Row[], known: Code = ""): number[] =>
  gather(board, rows, known, nothingLeft(rows)).counts;

/** The first row, from 1, at which one code was left and another was played. */
export function missedRowOf(game: Game): number | null {
  const left = countsLeft(game.rules, rowsOf(game));
  return game.guesses.findIndex((guess, at) => left[at] === 1 && guess !== game.secret) + 1 || null;
}
