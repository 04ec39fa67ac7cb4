import * as v from "valibot";
import type { Clue } from "../../../rules/clue";
import { persisted } from "../../../shared/storage/persisted";
import { rowShape, wholeNumber } from "../../../shared/storage/shapes";
import { MAX_ROWS } from "../maxRows";

/** The row being entered, but for its pegs, with its clue as typed. `editing` is the row that it will replace, counted from 1. */
export interface Entry {
  clue: Clue;
  editing: number | null;
}

export const BLANK: Entry = { clue: { exact: 0, misplaced: 0 }, editing: null };

export const entry = persisted<Entry>(
  "assistant.entry",
  v.object({ clue: v.omit(rowShape, ["code"]), editing: v.nullable(wholeNumber(1, MAX_ROWS)) }),
  BLANK,
);

/** Keeps `editing` on its row when those from `place` on move by `step`. */
export function followMove(place: number, step: 1 | -1): void {
  const { clue, editing } = entry.value;
  if (editing && editing >= place) entry.value = { clue, editing: editing + step };
}
