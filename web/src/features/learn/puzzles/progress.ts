import * as v from "valibot";
import { type Persisted, persisted } from "../../../shared/storage/persisted";
import { wholeNumber } from "../../../shared/storage/shapes";
import type { GradeName } from "./generate";
import { gradedSeed, SEEDS } from "./grading";

// `seed` is the open puzzle's, or 0 until one is drawn, and `missed` says whether it has had a wrong answer.
const shape = v.object({
  seed: wholeNumber(0, SEEDS),
  missed: v.boolean(),
  solved: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  run: wholeNumber(0, Number.MAX_SAFE_INTEGER),
});
type Progress = v.InferOutput<typeof shape>;

const NO_PUZZLE = { seed: 0, missed: false };

export const puzzleProgress = (grade: GradeName): Persisted<Progress> =>
  persisted<Progress>(`puzzles.${grade}`, shape, { ...NO_PUZZLE, solved: 0, run: 0 });

export type Outcome = "solved" | "shown";

/** The puzzle that has just ended, which stays on screen until the player asks for the next. */
export const endedPuzzle = (grade: GradeName): Persisted<{ seed: number; outcome: Outcome } | null> =>
  persisted(
    `puzzles.${grade}.ended`,
    v.nullable(v.object({ seed: shape.entries.seed, outcome: v.picklist(["solved", "shown"]) })),
    null,
  );

/** Only a right first answer extends the run; a puzzle whose answer was shown is not solved. */
export function notePuzzle(grade: GradeName, event: "opened" | "missed" | Outcome): void {
  const progress = puzzleProgress(grade);
  const before = progress.value;
  const { seed, missed, solved, run } = before;
  if (event === "solved" || event === "shown") endedPuzzle(grade).value = { seed, outcome: event };
  progress.value =
    event === "opened"
      ? { ...before, seed: seed || gradedSeed(grade) }
      : {
          missed: { ...before, missed: true, run: 0 },
          solved: { ...NO_PUZZLE, solved: solved + 1, run: missed ? 0 : run + 1 },
          shown: { ...NO_PUZZLE, solved, run: 0 },
        }[event];
}
