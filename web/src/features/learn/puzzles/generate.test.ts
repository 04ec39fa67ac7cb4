import fc from "fast-check";
import { expect, test } from "vitest";
import { fitting } from "../../../deduction/bruteForce.test-support";
import { range } from "../../../rules/board";
import { GRADE_NAMES, GRADES, generatePuzzle } from "./generate";
import { notePuzzle, puzzleProgress } from "./progress";

const seeds = fc.nat(2 ** 31);

test.each(GRADE_NAMES)(
  "exactly one code fits each %s puzzle, and no row shows it",
  { timeout: 60_000 },
  (grade) => {
    const property = fc.property(seeds, (seed) => {
      const { rows, answer } = generatePuzzle(grade, seed);
      expect(fitting(GRADES[grade].board, rows)).toEqual([answer]);
      expect(rows.map((row) => row.code)).not.toContain(answer);
      expect(generatePuzzle(grade, seed)).toEqual({ board: GRADES[grade].board, rows, answer });
    });
    fc.assert(property, { seed: 6, numRuns: grade === "hard" ? 12 : 100 });
  },
);

test("a hard puzzle needs each of its rows", { timeout: 60_000 }, () => {
  for (const seed of range(3)) {
    const { rows } = generatePuzzle("hard", seed);
    for (const spared of rows) {
      expect(
        fitting(
          GRADES.hard.board,
          rows.filter((row) => row !== spared),
        ).length,
      ).toBeGreaterThan(1);
    }
  }
});

test("other seeds give other puzzles", () => {
  expect(new Set(range(100).map((seed) => JSON.stringify(generatePuzzle("easy", seed)))).size).toBe(100);
});

test("a run counts right first answers, and a shown answer solves nothing", () => {
  const after = (...events) => {
    for (const event of events) notePuzzle("easy", event);
    const { solved, run } = puzzleProgress("easy").value;
    return [solved, run];
  };
  expect(after("opened", "solved", "solved")).toEqual([2, 2]);
  expect(after("missed", "opened", "solved")).toEqual([3, 0]);
  expect(after("solved", "shown")).toEqual([4, 0]);
});
