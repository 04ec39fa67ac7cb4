import { Pin } from "lucide";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { Peg } from "../../shared/ui/Peg";
import { EMPTY, nextSlot } from "./draft";
import type { Editor } from "./editor";
import { pegGestures } from "./gestures";

const text = textsOf("editor");

interface Props {
  editor: Editor;
  label: string;
  /** Whether pegs can be held. */
  notes?: boolean;
}

/** The row being made. */
export function Slots({ editor, label, notes }: Props) {
  const { draft } = editor;
  const next = nextSlot(draft);
  return (
    <fieldset
      class="slots row-input"
      aria-label={label}
      tabIndex={-1}
      style={{ "--pegs": editor.board.pegs }}
    >
      {draft.slots.map((colour, slot) => {
        const held = draft.held.includes(slot);
        return (
          <button
            type="button"
            class="slot"
            data-slot={slot}
            aria-label={[text.slot(slot + 1), editor.name(colour), ...(held ? [text.held] : [])].join(", ")}
            aria-current={slot === next || undefined}
            {...pegGestures({
              tap: () => editor.tapSlot(slot),
              note: notes ? () => editor.toggleHold(slot) : undefined,
              drop: (to) => (to === null ? editor.remove(slot) : editor.swap(slot, to)),
            })}
          >
            {colour === EMPTY ? <span class="socket" /> : <Peg colour={colour} />}
            {held && <Icon of={Pin} class="pin" />}
          </button>
        );
      })}
    </fieldset>
  );
}
