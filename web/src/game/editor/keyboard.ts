import { useLayoutEffect } from "preact/hooks";
import { range } from "../../rules/board";
import { colourOf } from "../../rules/clue";
import { setting } from "../../shared/preferences/settings";
import { dialogIsOpen } from "../../shared/ui/dialogs";
import { moveFocus } from "../../shared/ui/focus";
import { nextSlot } from "./draft";
import type { Editor } from "./editor";

export interface KeyActions {
  submit(): void;
  /** Letters beyond the digits, in lower case. */
  letters?: Record<string, () => void>;
}

/** The digit on the key, whatever it types: a French keyboard's top row gives & é " ' without Shift. */
export function digitOn({ key, code }: Pick<KeyboardEvent, "key" | "code">): number | null {
  const digit = /^(\d)$/.exec(key) ?? /^(?:Digit|Numpad)(\d)$/.exec(code);
  return digit ? Number(digit[1]) : null;
}

const focused = (selector: string) => document.activeElement?.closest<HTMLElement>(selector);
const focusSlot = (slot: number) => document.querySelector<HTMLElement>(`[data-slot="${slot}"]`)?.focus();

/** Takes the focus off an unrelated control, so that the Enter which follows sends the row. */
export function focusRow(): void {
  if (!focused(".row-input")) moveFocus(document.querySelector<HTMLElement>(".slots"));
}

function focusedSlot(): number | undefined {
  const slot = focused("[data-slot]")?.dataset.slot;
  return slot === undefined ? undefined : Number(slot);
}

/** Like `focusRow`, and it also leaves a slot, so that the arrows act where the ring is. */
function focusWholeRow(): void {
  if (focusedSlot() !== undefined) focused(".slots")?.focus({ preventScroll: true });
  else focusRow();
}

const thenFocus = (action: (() => void) | undefined, focus: () => void) =>
  action &&
  (() => {
    action();
    focus();
  });

const holdsPeg = (editor: Editor, slot?: number | null): boolean => Boolean(editor.draft.slots[slot ?? -1]);
const focusedPeg = (editor: Editor) => (holdsPeg(editor, focusedSlot()) ? focusedSlot() : undefined);

/** The slot that a key acts on: the picked one, the focused one, else the next to fill. */
function cursor(editor: Editor): number {
  return editor.draft.picked ?? focusedSlot() ?? nextSlot(editor.draft) ?? editor.board.pegs - 1;
}

/** The peg that a key acts on: the focused one, the picked one, the one just placed, else the last. */
function pegAtHand(editor: Editor): number {
  const slots = [
    focusedSlot(),
    editor.draft.picked,
    editor.lastPlaced,
    ...range(editor.board.pegs).reverse(),
  ];
  return slots.find((slot) => holdsPeg(editor, slot)) ?? 0;
}

function moveCursor(editor: Editor, step: number): void {
  const slot = Math.min(Math.max(cursor(editor) + step, 0), editor.board.pegs - 1);
  editor.pick(slot);
  focusSlot(slot);
}

function cycleColour(editor: Editor, step: number): void {
  const slot = cursor(editor);
  const { colours } = editor.board;
  const shown = editor.draft.slots[slot] || (step > 0 ? 0 : 1);
  editor.place(((shown - 1 + step + colours) % colours) + 1, slot);
  editor.pick(slot);
  focusRow();
}

/** The letters that take notes, for boards that keep them. */
export const noteLetters = (editor: Editor): Record<string, () => void> => ({
  x: () => editor.toggleNotes(),
  h: () => editor.toggleHold(pegAtHand(editor)),
});

function actionFor(event: KeyboardEvent, editor: Editor, actions: KeyActions): (() => void) | undefined {
  const digit = digitOn(event);
  if (digit !== null || event.key.length === 1) {
    if (!setting("shortcuts") || event.repeat) return;
    if (digit === null) return thenFocus(actions.letters?.[event.key.toLowerCase()], focusRow);
    if (colourOf(digit) > editor.board.colours) return;
    return () => {
      editor.tapColour(colourOf(digit));
      // X arms the pencil for one digit.
      editor.takingNotes.value = false;
      focusWholeRow();
    };
  }
  if (event.key === "Enter") {
    // On a colour or a slot, Enter sends a full row and otherwise presses the button: never both.
    const onOtherControl = focused("a, button, input, summary") && !focused(".row-input");
    if (!editor.code || onOtherControl) return;
    return () => {
      focusWholeRow();
      actions.submit();
    };
  }
  if (focused("input[type=radio], input[type=range]")) return;
  return {
    Backspace: () => editor.remove(),
    Delete: () => editor.remove(focusedPeg(editor)),
    ArrowLeft: () => moveCursor(editor, -1),
    ArrowRight: () => moveCursor(editor, 1),
    ArrowUp: () => cycleColour(editor, 1),
    ArrowDown: () => cycleColour(editor, -1),
  }[event.key];
}

export function useKeyboard(editor: Editor, actions: KeyActions): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const typing = focused("textarea, select, input:not([type=checkbox], [type=radio], [type=range])");
      if (event.ctrlKey || event.metaKey || event.altKey || typing || dialogIsOpen()) return;
      const action = actionFor(event, editor, actions);
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
