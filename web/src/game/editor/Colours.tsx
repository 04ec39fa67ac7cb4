import { coloursOf } from "../../rules/board";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Peg } from "../../shared/ui/Peg";
import type { Editor } from "./editor";
import { pegGestures } from "./gestures";

const text = textsOf("editor");

/** One button per colour, in order. With `notes`, a colour can be crossed out. */
export function Colours({ editor, notes }: { editor: Editor; notes?: boolean }) {
  const { colours } = editor.board;
  return (
    <fieldset
      class="colours row-input"
      aria-label={text.colours}
      data-repeats
      style={{ "--count": colours, "--narrow-count": colours > 6 ? 4 : colours }}
    >
      {coloursOf(editor.board).map((colour) => {
        const crossed = editor.isCrossed(colour);
        const name = [editor.name(colour), words.symbols[colour - 1], ...(crossed ? [text.crossed] : [])];
        return (
          <button
            type="button"
            class={crossed ? "colour crossed" : "colour"}
            aria-label={name.join(", ")}
            aria-keyshortcuts={String(colour)}
            data-key={colour}
            {...pegGestures({
              tap: () => editor.tapColour(colour),
              note: notes ? () => editor.toggleCross(colour) : undefined,
              drop: (slot) => slot !== null && editor.place(colour, slot),
            })}
          >
            <Peg colour={colour} />
          </button>
        );
      })}
    </fieldset>
  );
}
