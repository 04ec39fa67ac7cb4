import { randomBelow } from "../../../rules/board";
import { seeded } from "../../../rules/seeded";
import { drawPuzzle, type GradeName, generatePuzzle, type Kind, type Puzzle } from "./generate";
import { effortOf, reason, type Step } from "./reasoning";

type Efforts = [least: number, most: number];

export const SEEDS = 2 ** 31;

const GRADE_EFFORTS: Record<GradeName, Efforts> = {
  easy: [0, 10],
  medium: [12, 28],
  hard: [30, Infinity],
};

const stage = (pegs: number, colours: number, repeats: boolean, closeIn: boolean, ...efforts: Efforts) => ({
  board: { pegs, colours, repeats },
  closeIn,
  efforts,
});

/** What a streak and a storm climb. A change here changes the day's run between releases. */
const STAGES: (Kind & { efforts: Efforts })[] = [
  stage(3, 4, false, true, 0, 4),
  stage(4, 5, false, true, 5, 6),
  stage(4, 5, true, true, 7, 9),
  stage(4, 6, true, true, 10, 13),
  stage(4, 6, true, true, 14, 18),
  stage(4, 6, true, false, 19, 24),
  stage(4, 6, true, false, 25, 32),
  stage(5, 6, true, false, 33, 45),
  stage(5, 6, true, false, 46, Infinity),
];
const PUZZLES_A_STAGE = 2;

export const effortFor = ({ board, rows }: Puzzle): number => effortOf(reason(board, rows));

function isWithin(puzzle: Puzzle, [least, most]: Efforts): boolean {
  const effort = effortFor(puzzle);
  return effort >= least && effort <= most;
}

/** That of a new puzzle which takes as much reasoning as its grade says. */
export function gradedSeed(grade: GradeName): number {
  for (;;) {
    const seed = 1 + randomBelow(SEEDS - 1);
    if (isWithin(generatePuzzle(grade, seed), GRADE_EFFORTS[grade])) return seed;
  }
}

export interface SolvedPuzzle extends Puzzle {
  steps: Step[];
}

/** The puzzle at this place of a worksheet. A change here changes the sheets of addresses that people have kept. */
export function worksheetPuzzle(grade: GradeName, seed: number, place: number): SolvedPuzzle {
  const [draw, [least, most]] = [seeded(seed ^ Math.imul(place + 1, 0x9e3779b1)), GRADE_EFFORTS[grade]];
  for (;;) {
    const puzzle = generatePuzzle(grade, 1 + draw(SEEDS - 1));
    const steps = reason(puzzle.board, puzzle.rows);
    if (steps.length && effortOf(steps) >= least && effortOf(steps) <= most) return { ...puzzle, steps };
  }
}

/** A run's puzzle at this place, from 0. It takes whole numbers alone, so every device gets the same. */
export function puzzleAt(seed: number, place: number): Puzzle {
  const kind = STAGES[
    Math.min(Math.floor(place / PUZZLES_A_STAGE), STAGES.length - 1)
  ] as (typeof STAGES)[number];
  const draw = seeded(seed ^ Math.imul(place + 1, 0x9e3779b1));
  for (;;) {
    const puzzle = drawPuzzle(kind, draw);
    if (puzzle.rows.length > 1 && isWithin(puzzle, kind.efforts)) return puzzle;
  }
}
