// A streak ends at its first miss. A storm ends by its clock, which goes on through a reload.
import * as v from "valibot";
import { randomBelow } from "../../../rules/board";
import type { Code } from "../../../rules/clue";
import { askToKeepStorage } from "../../../shared/storage/keeping";
import { type Persisted, persisted } from "../../../shared/storage/persisted";
import { codeShape, wholeNumber } from "../../../shared/storage/shapes";
import { bestOf, type RunKind } from "./bests";
import { SEEDS } from "./grading";

const STORM_MILLISECONDS = 180_000;
const MISS_MILLISECONDS = 10_000;

const shape = v.object({
  seed: wholeNumber(0, SEEDS),
  /** Set for the run of the day. */
  day: v.nullable(v.string()),
  /** The puzzle at hand, from 0. */
  place: wholeNumber(0, 1e6),
  /** A 1 for each puzzle solved and a 0 for each miss, in order. */
  marks: v.string(),
  /** A storm's, by the device's clock. */
  endsAt: v.nullable(v.number()),
  /** The answer that ended a streak. */
  wrong: v.nullable(codeShape),
  bestBefore: wholeNumber(0, 1e6),
  /** The places of the puzzles that had a miss. */
  missed: v.optional(v.array(wholeNumber(0, 1e6)), []),
});
export type Run = v.InferOutput<typeof shape>;

/** Under way, or ended and still on screen. */
export const runOf = (kind: RunKind): Persisted<Run | null> =>
  persisted(`runs.${kind}`, v.nullable(shape), null);

/** The latest run of the day that was played. */
export const dailyRunOf = (kind: RunKind): Persisted<Run | null> =>
  persisted(`runs.${kind}.daily`, v.nullable(shape), null);

export const seedOfDay = (kind: RunKind, day: string): number =>
  2 * Number(day.replaceAll("-", "")) + Number(kind === "storm");

export const scoreOf = ({ marks }: Run): number => marks.replaceAll("0", "").length;

export const millisecondsLeft = ({ endsAt }: Run): number =>
  Math.min(Math.max((endsAt ?? 0) - Date.now(), 0), STORM_MILLISECONDS);

export const hasEnded = (run: Run): boolean =>
  run.endsAt === null ? run.marks.endsWith("0") : millisecondsLeft(run) === 0;

function save(kind: RunKind, run: Run): void {
  runOf(kind).value = run;
  if (run.day) dailyRunOf(kind).value = run;
  if (scoreOf(run) > bestOf(kind).value) {
    bestOf(kind).value = scoreOf(run);
    askToKeepStorage();
  }
}

/** With a `day`, the run that everyone gets on it. A run under way, as in another tab, is left as it is. */
export function startRun(kind: RunKind, day: string | null): void {
  const open = runOf(kind).value;
  if (open && !hasEnded(open)) return;
  save(kind, {
    seed: day ? seedOfDay(kind, day) : randomBelow(SEEDS),
    day,
    place: 0,
    marks: "",
    endsAt: kind === "storm" ? Date.now() + STORM_MILLISECONDS : null,
    wrong: null,
    bestBefore: bestOf(kind).value,
    missed: [],
  });
}

/** A miss leaves a storm at its puzzle, so that the player can mend their answer. To pass is a miss too. */
export function noteInRun(kind: RunKind, event: "solved" | "passed" | { wrong: Code }): void {
  const run = runOf(kind).value;
  if (!run || hasEnded(run)) return;
  const after = { ...run, marks: `${run.marks}0`, missed: [...new Set([...run.missed, run.place])] };
  if (event === "solved") save(kind, { ...run, place: run.place + 1, marks: `${run.marks}1` });
  else if (run.endsAt === null) save(kind, { ...after, wrong: event === "passed" ? null : event.wrong });
  else
    save(kind, {
      ...after,
      place: run.place + Number(event === "passed"),
      endsAt: run.endsAt - MISS_MILLISECONDS,
    });
}
