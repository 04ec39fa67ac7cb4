import { range } from "../../rules/board";
import { type Code, coloursIn, digitOf } from "../../rules/clue";

export const EMPTY = 0;

/** The row being made, and the player's private notes. Every function here returns a new one. */
export interface Draft {
  /** A colour for each slot, or EMPTY. */
  slots: number[];
  /** The slot that the next colour goes to. */
  picked: number | null;
  /** The slots whose pegs start the next row. */
  held: number[];
  crossed: number[];
}

const toggled = (list: number[], item: number) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

export const blankDraft = (pegs: number): Draft => ({
  slots: range(pegs).map(() => EMPTY),
  picked: null,
  held: [],
  crossed: [],
});

export const codeOf = (draft: Draft): Code | null =>
  draft.slots.includes(EMPTY) ? null : draft.slots.map(digitOf).join("");

export function nextSlot(draft: Draft): number | null {
  const firstEmpty = draft.slots.indexOf(EMPTY);
  return draft.picked ?? (firstEmpty < 0 ? null : firstEmpty);
}

/** Puts a colour, or EMPTY, in one slot. A hold is on a peg, so it ends when that peg goes. */
export const withSlot = (draft: Draft, slot: number, colour: number): Draft => ({
  ...draft,
  slots: draft.slots.map((old, index) => (index === slot ? colour : old)),
  picked: null,
  held: draft.slots[slot] === colour ? draft.held : draft.held.filter((held) => held !== slot),
});

/** What Backspace empties: the picked peg, else the last one, sparing held pegs while it can. */
export function slotToErase(draft: Draft): number | null {
  if (draft.picked !== null && draft.slots[draft.picked] !== EMPTY) return draft.picked;
  const filled = range(draft.slots.length).filter((slot) => draft.slots[slot] !== EMPTY);
  return filled.filter((slot) => !draft.held.includes(slot)).at(-1) ?? filled.at(-1) ?? null;
}

export const swapped = (draft: Draft, from: number, to: number): Draft =>
  withSlot(withSlot(draft, to, draft.slots[from] ?? EMPTY), from, draft.slots[to] ?? EMPTY);

/** As much of `code` as the row's slots and so many `colours` can hold. */
export function withCode(draft: Draft, code: Code, colours: number): Draft {
  const pegs = coloursIn(code).map((colour) => (colour <= colours ? colour : EMPTY));
  return draft.slots.reduce((copy, _, slot) => withSlot(copy, slot, pegs[slot] ?? EMPTY), draft);
}

/** The first colour that the row holds more than once. */
export const repeatedIn = ({ slots }: Draft): number | undefined =>
  slots.find((colour, slot) => colour !== EMPTY && slots.indexOf(colour) < slot);

export const withHoldToggled = (draft: Draft, slot: number): Draft =>
  draft.slots[slot] === EMPTY ? draft : { ...draft, held: toggled(draft.held, slot) };

export const withCrossToggled = (draft: Draft, colour: number): Draft => ({
  ...draft,
  crossed: toggled(draft.crossed, colour),
});

export const nextRow = (draft: Draft): Draft => ({
  ...draft,
  slots: draft.slots.map((colour, slot) => (draft.held.includes(slot) ? colour : EMPTY)),
  picked: null,
});
