import { computed, signal } from "@preact/signals";
import { type Board, isDistinct } from "../../rules/board";
import type { Code } from "../../rules/clue";
import { textsOf } from "../../shared/i18n/texts";
import { bullsWords } from "../../shared/i18n/words";
import { colourName, type Look, lookOf } from "../../shared/ui/look";
import { announce } from "../../shared/ui/messages";
import type { PlayCue } from "./cues";
import * as drafts from "./draft";
import { type Draft, EMPTY } from "./draft";

const text = textsOf("editor");

/** What a player can do to a row, by any means of input. Each action is saved, felt and announced once. */
export class Editor {
  /** The slot that took this row's latest peg. */
  lastPlaced: number | null = null;
  /** While it is on, taps cross out colours and hold pegs. */
  readonly takingNotes = signal(false);
  // Computed, so that what reads them is not drawn again for every peg.
  private readonly anyPeg = computed(() => this.draft.slots.some(Boolean));
  private readonly crosses = computed(() => this.draft.crossed.join());
  private readonly fullCode = computed(() => drafts.codeOf(this.draft));
  private readonly repeated = computed(() => isDistinct(this.board) && drafts.repeatedIn(this.draft));

  constructor(
    readonly board: Board,
    private readonly usualLook: Look,
    private readonly cue: PlayCue,
    private readonly store: { value: Draft } = signal(drafts.blankDraft(board.pegs)),
  ) {}

  get draft(): Draft {
    return this.store.value;
  }

  /** Whether the row holds a peg. */
  get begun(): boolean {
    return this.anyPeg.value;
  }

  /** The row as a code, once it is full. */
  get code(): Code | null {
    return this.fullCode.value;
  }

  get look(): Look {
    return lookOf(this.board, this.usualLook);
  }

  /** The sentences that speak of colours, or of digits. */
  get wording() {
    return this.look === "bulls" ? bullsWords : text;
  }

  /** Why this board will not take the row, if it won't. */
  get fault(): string | null {
    const colour = this.repeated.value;
    return colour ? this.wording.repeated(this.name(colour)) : null;
  }

  isCrossed(colour: number): boolean {
    return this.crosses.value.split(",").includes(String(colour));
  }

  name(colour = EMPTY): string {
    return colour === EMPTY ? text.empty : colourName(this.look, colour);
  }

  tapColour(colour: number): void {
    if (this.takingNotes.value) this.toggleCross(colour);
    else this.place(colour);
  }

  tapSlot(slot: number): void {
    if (this.draft.slots[slot] === EMPTY) {
      this.pick(slot);
      announce(text.picked(slot + 1));
    } else if (this.takingNotes.value) this.toggleHold(slot);
    else this.remove(slot);
  }

  pick(slot: number | null): void {
    this.store.value = { ...this.draft, picked: slot };
  }

  place(colour: number, slot = drafts.nextSlot(this.draft)): void {
    this.lastPlaced = slot ?? this.lastPlaced;
    if (slot === null) announce(text.full);
    else this.change(drafts.withSlot(this.draft, slot, colour), text.placed(this.name(colour), slot + 1));
  }

  remove(slot = drafts.slotToErase(this.draft)): void {
    if (slot === null) return;
    const said = text.removed(this.name(this.draft.slots[slot]), slot + 1);
    this.change(drafts.withSlot(this.draft, slot, EMPTY), said, "remove");
  }

  swap(from: number, to: number): void {
    this.changeRow(drafts.swapped(this.draft, from, to));
  }

  copy(code: Code): void {
    this.changeRow(drafts.withCode(this.draft, code, this.board.colours));
  }

  /** Places a peg and holds it, in one step. */
  fix(colour: number, slot: number): void {
    const placed = drafts.withSlot(this.draft, slot, colour);
    this.store.value = placed.held.includes(slot) ? placed : drafts.withHoldToggled(placed, slot);
  }

  toggleHold(slot: number): void {
    const colour = this.draft.slots[slot];
    if (!colour) return;
    const say = this.draft.held.includes(slot) ? text.released : text.nowHeld;
    this.change(drafts.withHoldToggled(this.draft, slot), say(this.name(colour)));
  }

  toggleCross(colour: number): void {
    const say = this.draft.crossed.includes(colour) ? text.restored : text.nowCrossed;
    this.change(drafts.withCrossToggled(this.draft, colour), say(this.name(colour)));
  }

  toggleNotes(): void {
    this.takingNotes.value = !this.takingNotes.value;
    announce(this.takingNotes.value ? this.wording.notesHelp : text.notesOff);
  }

  /** Clears the row, but for its held pegs. */
  startNextRow(): void {
    this.takingNotes.value = false;
    this.lastPlaced = null;
    this.store.value = drafts.nextRow(this.draft);
  }

  /** Moves another board's half-made row, and its notes, to this one. */
  takeRowFrom(other: Editor): void {
    this.store.value = other.draft;
    other.store.value = drafts.blankDraft(other.board.pegs);
  }

  private changeRow(draft: Draft): void {
    this.change(draft, text.rowNow(draft.slots.map((colour) => this.name(colour)).join(", ")));
  }

  private change(draft: Draft, said: string, felt: "place" | "remove" = "place"): void {
    this.store.value = draft;
    announce(said);
    this.cue(felt);
  }
}
