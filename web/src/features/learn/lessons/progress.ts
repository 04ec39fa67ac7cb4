import * as v from "valibot";
import { persisted } from "../../../shared/storage/persisted";
import { wholeNumber } from "../../../shared/storage/shapes";
import type { Lesson } from "./lessons";

export const lessonSteps = persisted<Record<string, number>>(
  "lessons",
  v.record(v.string(), wholeNumber(0, 99)),
  {},
);

export const stepsDone = (lesson: Lesson): number => lessonSteps.value[lesson.name] ?? 0;

export const isDone = (lesson: Lesson): boolean => stepsDone(lesson) >= lesson.steps.length;

/** Playing a lesson again never takes progress away. */
export function noteStepsDone(lesson: Lesson, steps: number): void {
  if (steps > stepsDone(lesson)) lessonSteps.value = { ...lessonSteps.value, [lesson.name]: steps };
}
