import { type Board, coloursOf, range } from "../rules/board";
import { type Code, coloursIn, type Row } from "../rules/clue";
import type { Schemas } from "../shared/api/types";
import { codesLeft, countsOf, nothingLeft, pack, sieve } from "./codesLeft";

/** Something that is certain of one colour, as a review has it. Places count from 1. */
export type Fact = Schemas["Deduction"];

/** A code, taken apart. */
export interface Suspect {
  pegs: number[];
  /** By colour. */
  counts: number[];
}

/**
 * What some codes have between them, as sets of bits: first the colours that each place takes, then the
 * numbers of pegs that each colour has.
 */
export type Spread = number[];

export function suspectOf(board: Board, code: string): Suspect {
  const pegs = coloursIn(code);
  const counts = new Array<number>(board.colours + 1).fill(0);
  for (const peg of pegs) (counts[peg] as number)++;
  return { pegs, counts };
}

export function holds({ kind, colour, place, pegs }: Fact, suspect: Suspect): boolean {
  if (place) return (suspect.pegs[place - 1] === colour) === (kind === "at");
  const [count, bound] = [suspect.counts[colour] as number, pegs ?? 0];
  if (kind === "at_least") return count >= bound;
  return kind === "at_most" ? count <= bound : count === bound;
}

export const spreadOf = ({ pegs, counts }: Suspect): Spread =>
  [...pegs, ...counts.slice(1)].map((bit) => 1 << bit);

export function widen(spread: Spread, other: Spread): void {
  for (let at = 0; at < other.length; at++) (spread[at] as number) |= other[at] as number;
}

const highest = (bits: number) => 31 - Math.clz32(bits);
const lowest = (bits: number) => highest(bits & -bits);

function countFact(colour: number, before: number, after: number): Fact[] {
  const [least, most] = [lowest(after), highest(after)];
  const fact = (kind: Fact["kind"], pegs: number | null): Fact[] => [{ kind, colour, place: null, pegs }];
  if (before === after) return [];
  if (least === most) return most ? fact("exactly", most) : fact("absent", null);
  return [
    ...(least > lowest(before) ? fact("at_least", least) : []),
    // "At most three" is true after almost any row, and nobody reasons from it.
    ...(most < highest(before) && most === 1 ? fact("at_most", most) : []),
  ];
}

/** What has become certain of how many pegs each colour has. */
export const newCounts = (board: Board, before: Spread, after: Spread): Fact[] =>
  coloursOf(board).flatMap((colour) => {
    const at = board.pegs + colour - 1;
    return countFact(colour, before[at] as number, after[at] as number);
  });

/** The places that are down to one colour. */
export const settledPlaces = (board: Board, spread: Spread): Fact[] =>
  range(board.pegs).flatMap((at): Fact[] => {
    const bits = spread[at] as number;
    return bits & (bits - 1) ? [] : [{ kind: "at", colour: highest(bits), place: at + 1, pegs: null }];
  });

/** What has become certain of places, beyond what an absent colour or a settled place says already. */
export function newPlaces(board: Board, before: Spread, after: Spread): Fact[] {
  const settled = settledPlaces(board, after);
  return range(board.pegs).flatMap((at): Fact[] => {
    const gone = (before[at] as number) & ~(after[at] as number);
    const only = settled.find(({ place }) => place === at + 1);
    if (only) return gone ? [only] : [];
    return coloursOf(board)
      .filter((colour) => gone & (1 << colour) && after[board.pegs + colour - 1] !== 1)
      .map((colour) => ({ kind: "not_at", colour, place: at + 1, pegs: null }));
  });
}

/** That of packed codes, of which there may be a million. */
function spreadOfAll({ pegs, colours }: Board, codes: number[]): Spread {
  const spread = new Array<number>(pegs + colours).fill(0);
  for (const code of codes) {
    for (let at = 0; at < pegs; at++) (spread[at] as number) |= 1 << ((code >> (4 * (pegs - 1 - at))) & 15);
    const counts = countsOf(code);
    for (let at = 0; at < colours; at++) (spread[pegs + at] as number) |= 1 << ((counts >> (3 * at)) & 7);
  }
  return spread;
}

/** What each row made certain. `knownAt` gives the start of the secret, as hints had given it before a row. */
export function certainByRow(board: Board, rows: Row[], knownAt: (row: number) => Code = () => ""): Fact[][] {
  let codes = codesLeft(board, []);
  return rows.map((row, index) => {
    const known = knownAt(index + 1);
    if (known) codes = codes.filter((code) => code >> (4 * (board.pegs - known.length)) === pack(known));
    const [before, left] = [spreadOfAll(board, codes), nothingLeft([row])];
    const add = sieve([row], left);
    for (const code of codes) add(code);
    codes = left.codes;
    const after = spreadOfAll(board, codes);
    // A winning row shows the code itself.
    if (row.exact === board.pegs) return [];
    return [...newCounts(board, before, after), ...newPlaces(board, before, after)];
  });
}
