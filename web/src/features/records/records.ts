import { effect, untracked } from "@preact/signals";
import * as v from "valibot";
import { savedResult } from "../../game/referees/savedServerGames";
import { MODES, type ModeName, type ModeWith, modesWith } from "../../rules/modes";
import { setting } from "../../shared/preferences/settings";
import { persisted } from "../../shared/storage/persisted";
import { wholeNumber } from "../../shared/storage/shapes";
import { timeOn } from "./clock";

export type RecordMode = ModeWith<{ countsFor: "records" }>;

export type BrowserRecordMode = ModeWith<{ countsFor: "records"; referee: "browser" }>;
export type SwitchedMode = ModeWith<{ countsFor: "records"; choice: "repeats" }>;

export const hasSwitch = (mode: RecordMode): mode is SwitchedMode => MODES[mode].choice === "repeats";

/** Whether the mode's next secret may repeat a colour. */
export const chosenRepeats = (mode: RecordMode): boolean =>
  hasSwitch(mode) ? setting(`${mode}Repeats`) : MODES[mode].rules.repeats;

export const isRecordMode = (mode: ModeName): mode is RecordMode => MODES[mode].countsFor === "records";

const recordShape = v.object({
  game: v.string(),
  tries: wholeNumber(1, 30),
  /** `null` for a game that was begun elsewhere, so never timed. */
  milliseconds: v.nullable(v.number()),
});

export type GameRecord = v.InferOutput<typeof recordShape>;

export const records = persisted("records", v.record(v.string(), recordShape), {});

const keyOf = (mode: RecordMode, repeats: boolean) => (repeats ? `${mode}.repeats` : mode);

export const recordFor = (mode: RecordMode, repeats = MODES[mode].rules.repeats): GameRecord | undefined =>
  records.value[keyOf(mode, repeats)];

/** Fewer tries; at equal tries, the shorter time. */
export function beats(win: GameRecord, best: GameRecord | undefined): boolean {
  if (!best || win.tries !== best.tries) return !best || win.tries < best.tries;
  return (win.milliseconds ?? Infinity) < (best.milliseconds ?? Infinity);
}

export function offerRecord(mode: RecordMode, repeats: boolean, win: GameRecord): void {
  if (beats(win, recordFor(mode, repeats))) records.value = { ...records.value, [keyOf(mode, repeats)]: win };
}

/** The server's answer to a winning row may come on any screen, so its record doesn't wait for the board. */
export function followServerRecords(): void {
  for (const mode of modesWith({ countsFor: "records", referee: "server" }))
    effect(() => {
      const game = savedResult(mode);
      if (game?.status !== "won") return;
      const win = { game: game.id, tries: game.rows.length, milliseconds: timeOn(mode, game.id) };
      untracked(() => offerRecord(mode, game.rules.repeats, win));
    });
}
