import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { PlayedRows } from "../../game/board/PlayedRows";
import { draftStore } from "../../game/board/savedDraft";
import { Colours } from "../../game/editor/Colours";
import { useCue } from "../../game/editor/cues";
import { Editor } from "../../game/editor/editor";
import { noteLetters } from "../../game/editor/keyboard";
import { PencilButton, RowActions, RowRemarks } from "../../game/editor/RowActions";
import { Slots } from "../../game/editor/Slots";
import { type Board, boardKey } from "../../rules/board";
import type { Code, Row } from "../../rules/clue";
import { textsOf } from "../../shared/i18n/texts";
import type { Look } from "../../shared/ui/look";
import "./learn.css";

const boardText = textsOf("board");
const text = textsOf("learn");

/** The rows that a lesson or a puzzle gives. */
export function GivenRows({ rows, marked }: { rows: Row[]; marked?: number[] }) {
  return (
    <div class="given-rows" style={{ "--pegs": rows[0]?.code.length }}>
      <PlayedRows rows={rows} label={boardText.guesses} marked={marked} />
    </div>
  );
}

/** An editor whose row is kept under `name`, for as long as it is about the exercise `id`. */
export function useSavedEditor(name: string, id: string, rules: Board, look: Look): Editor {
  const cue = useCue();
  return useMemo(
    () =>
      new Editor(
        rules,
        look,
        cue,
        draftStore(name, () => ({ id, rules })),
      ),
    [name, id, look, boardKey(rules)],
  );
}

interface BuilderProps {
  editor: Editor;
  label?: string;
  onSend(code: Code): void;
  /** Gives it the pencil. */
  notes?: boolean;
  /** Just above the buttons. */
  children?: ComponentChildren;
}

/** One row to make, away from a board. */
export function RowBuilder({ editor, label, onSend, notes, children }: BuilderProps) {
  return (
    <div class="row-builder card stack" data-colours={editor.board.colours}>
      <Slots editor={editor} label={text.yourRow} notes={notes} />
      <Colours editor={editor} notes={notes} />
      <RowRemarks editor={editor} />
      {children}
      <RowActions
        editor={editor}
        label={label}
        submit={() => editor.code && onSend(editor.code)}
        letters={notes ? noteLetters(editor) : undefined}
      >
        {notes && <PencilButton editor={editor} />}
      </RowActions>
    </div>
  );
}

/** What is wrong with an answer. Give it a new `key` each time, so that the same words are read again. */
export function Complaint({ children }: { children: ComponentChildren }) {
  return (
    <p class="warning small" role="alert">
      {children}
    </p>
  );
}

/** Takes the place, and so the focus, of the controls that gave the answer. */
export function Verdict({ title, children }: { title: string; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section class="hero stack verdict">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}
