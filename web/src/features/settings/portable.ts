// What a browser keeps that is worth taking to another device.
import * as v from "valibot";
import { storedPick } from "../../shared/i18n/language";
import { settings } from "../../shared/preferences/settings";
import type { Persisted } from "../../shared/storage/persisted";
import { lastGroup } from "../friends/lastGroup";
import { lessonSteps } from "../learn/lessons/progress";
import { bestOf } from "../learn/puzzles/bests";
import { GRADE_NAMES } from "../learn/puzzles/generate";
import { ownMisses } from "../learn/puzzles/ownMisses";
import { puzzleProgress } from "../learn/puzzles/progress";
import { dailyRunOf } from "../learn/puzzles/runs";
import { beats, records } from "../records/records";

export type Copy = Record<string, unknown>;

type Better<T> = (here: T, there: T) => T;

function portable<T>(store: Persisted<T>, better: Better<T> = (_, there) => there) {
  return {
    name: store.name,
    value: store.value,
    take(copy: Copy) {
      // A value that makes no sense here is left out alone.
      const there = v.safeParse(store.schema, copy[store.name]);
      if (store.name in copy && there.success) store.value = better(store.value, there.output);
    },
  };
}

const byKey =
  <T>(better: Better<T>): Better<Record<string, T>> =>
  (here, there) => ({
    ...here,
    ...Object.fromEntries(
      Object.entries(there).map(([key, value]) => [key, better(here[key] ?? value, value)]),
    ),
  });

const parts = () => [
  portable(
    records,
    byKey((here, there) => (beats(there, here) ? there : here)),
  ),
  portable(lessonSteps, byKey<number>(Math.max)),
  ...GRADE_NAMES.map((grade) =>
    portable(puzzleProgress(grade), (here, there) => (there.solved > here.solved ? there : here)),
  ),
  ...(["streak", "storm"] as const).flatMap((kind) => [
    portable(bestOf(kind), Math.max),
    portable(dailyRunOf(kind), (here, there) => ((there?.day ?? "") > (here?.day ?? "") ? there : here)),
  ]),
  portable(ownMisses, (here, there) => [
    ...here,
    ...there.filter(({ id }) => !here.some((miss) => miss.id === id)),
  ]),
  portable(settings),
  portable(storedPick),
  portable(lastGroup),
];

export const makeCopy = (): Copy => Object.fromEntries(parts().map(({ name, value }) => [name, value]));

/** Where both devices have a record, the better stays. Settings are the other device's. */
export function takeCopy(copy: Copy): void {
  for (const part of parts()) part.take(copy);
}
