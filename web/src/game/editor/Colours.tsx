import { coloursOf } from "../../rules/board";
import { digitOf } from "../../rules/clue";
import { textsOf } from "../../shared/i18n/texts";
import { faceOf } from "../../shared/ui/look";
import { Peg } from "../../shared/ui/Peg";
import type { Editor } from "./editor";
import { pegGestures } from "./gestures";

const text = textsOf("editor");

/** On a phone, more than six colours take two lines. */
export const columnsFor = (colours: number) => ({
  "--count": colours,
  "--narrow-count": colours > 6 ? Math.ceil(colours / 2) : colours,
});

/** One button per colour, in order. With `notes`, a colour can be crossed out. */
export function Colours({ editor, notes }: { editor: Editor; notes?: boolean }) {
  return (
    <fieldset
      class="colours row-input"
      aria-label={text.colours}
      data-repeats
      style={columnsFor(editor.board.colours)}
    >
      {coloursOf(editor.board).map((colour) => {
        const crossed = editor.isCrossed(colour);
        const name = [editor.name(colour), faceOf(editor.look, colour).symbol?.name, crossed && text.crossed];
        return (
          <button
            type="button"
            class={crossed ? "colour crossed" : "colour"}
            aria-label={name.filter(Boolean).join(", ")}
            aria-keyshortcuts={digitOf(colour)}
            data-key={digitOf(colour)}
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
