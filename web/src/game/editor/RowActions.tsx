import { Delete, Pencil } from "lucide";
import type { ComponentChildren } from "preact";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { announce } from "../../shared/ui/messages";
import type { Editor } from "./editor";
import { type KeyActions, useKeyboard } from "./keyboard";
import "./editor.css";

const text = textsOf("editor");

interface Props extends KeyActions {
  editor: Editor;
  /** In place of "Submit". */
  label?: ComponentChildren;
  /** Whether a full row must wait. */
  blocked?: boolean;
  /** More buttons, between the two. */
  children?: ComponentChildren;
}

/** Erase and Submit; while they are on screen, the keyboard plays the row too. */
export function RowActions({ editor, submit, letters, label, blocked, children }: Props) {
  const send = () => {
    if (!editor.code) announce(text.unfinished);
    else if (blocked) return;
    else if (editor.fault) announce(editor.fault);
    else submit();
  };
  useKeyboard(editor, { submit: send, letters });
  return (
    <div class="row-actions">
      <button type="button" class="button square" aria-label={text.erase} onClick={() => editor.remove()}>
        <Icon of={Delete} />
      </button>
      {children}
      {/* aria-disabled, as a disabled button would drop the focus. */}
      <button
        type="button"
        class="button primary grow"
        aria-disabled={!editor.code || blocked || Boolean(editor.fault)}
        onClick={send}
      >
        {label ?? text.submit}
      </button>
    </div>
  );
}

/** What the pencil does while it is on, and why the row can't be sent. */
export function RowRemarks({ editor }: { editor: Editor }) {
  return (
    <>
      {editor.takingNotes.value && <p class="small">{editor.wording.notesHelp}</p>}
      {editor.fault && (
        <p class="warning small" role="alert">
          {editor.fault}
        </p>
      )}
    </>
  );
}

export function PencilButton({ editor }: { editor: Editor }) {
  return (
    <button
      type="button"
      class="button square"
      aria-label={text.notes}
      title={text.notes}
      aria-pressed={editor.takingNotes.value}
      onClick={() => editor.toggleNotes()}
    >
      <Icon of={Pencil} size={20} />
    </button>
  );
}
