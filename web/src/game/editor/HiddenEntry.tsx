import { useId } from "preact/hooks";
import { coloursOf } from "../../rules/board";
import { colourOf, digitOf } from "../../rules/clue";
import { textsOf } from "../../shared/i18n/texts";
import { colourName } from "../../shared/ui/look";
import { Peg } from "../../shared/ui/Peg";
import { columnsFor } from "./Colours";
import { EMPTY } from "./draft";
import { Editor } from "./editor";
import { digitOn } from "./keyboard";

const text = textsOf("secretPicker");

/** Announces each action as usual, with one name for every colour. */
export class HiddenEditor extends Editor {
  override name(colour = EMPTY): string {
    return colour === EMPTY ? super.name(colour) : text.hiddenPeg;
  }
}

/**
 * A row and a palette that give no colour away. A screen reader says the name and the shortcut of the
 * button that it lands on, so all are alike and their order is told once. It echoes typed keys everywhere
 * but in a password field, so the row is one; the field stays empty, and leaves a browser nothing to save.
 */
export function HiddenEntry({ editor, submit }: { editor: Editor; submit(): void }) {
  const orderId = useId();
  const colours = coloursOf(editor.board);
  const { slots } = editor.draft;
  const type = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const digit = digitOn(event);
    if (digit !== null && colours.includes(colourOf(digit))) editor.place(colourOf(digit));
    else if (event.key === "Backspace" || event.key === "Delete") editor.remove();
    else if (event.key === "Enter") submit();
    else return;
    event.preventDefault();
  };
  return (
    <>
      <div class="hidden-row" style={{ "--pegs": slots.length }}>
        {slots.map((colour) => (
          <span class={colour === EMPTY ? "socket" : "hidden-peg"} aria-hidden="true">
            {colour !== EMPTY && "?"}
          </span>
        ))}
        <input
          type="password"
          inputMode="none"
          autocomplete="off"
          aria-label={text.hiddenCode(slots.filter((colour) => colour !== EMPTY).length, slots.length)}
          aria-describedby={orderId}
          onKeyDown={type}
          onInput={(event) => (event.currentTarget.value = "")}
        />
      </div>
      <p id={orderId} class="unseen">
        {text.order(
          colours
            .map((colour) => [...new Set([digitOf(colour), colourName(editor.look, colour)])].join(" "))
            .join(", "),
        )}
      </p>
      <fieldset
        class="colours row-input hidden-colours"
        aria-label={text.colours}
        style={columnsFor(colours.length)}
      >
        {colours.map((colour) => (
          <button
            type="button"
            class="colour"
            aria-label={text.anyColour}
            data-key={digitOf(colour)}
            // The focus would stay on the last colour of the secret.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => editor.place(colour)}
          >
            <Peg colour={colour} />
          </button>
        ))}
      </fieldset>
    </>
  );
}
