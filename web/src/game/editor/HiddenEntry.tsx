import { useId } from "preact/hooks";
import { coloursOf } from "../../rules/board";
import { textsOf } from "../../shared/i18n/texts";
import { colourName } from "../../shared/i18n/words";
import { Peg } from "../../shared/ui/Peg";
import { usePalette } from "../../shared/ui/palette";
import { EMPTY } from "./draft";
import { Editor } from "./editor";
import { digitOf } from "./keyboard";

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
  const palette = usePalette();
  const orderId = useId();
  const colours = coloursOf(editor.board);
  const { slots } = editor.draft;
  const type = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const digit = digitOf(event);
    if (digit && colours.includes(digit)) editor.place(digit);
    else if (event.key === "Backspace" || event.key === "Delete") editor.remove();
    else if (event.key === "Enter") submit();
    else return;
    event.preventDefault();
  };
  return (
    <>
      <div class="hidden-row">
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
        {text.order(colours.map((colour) => `${colour} ${colourName(palette, colour)}`).join(", "))}
      </p>
      <fieldset
        class="colours row-input hidden-colours"
        aria-label={text.colours}
        style={{ "--count": colours.length, "--narrow-count": colours.length > 6 ? 4 : colours.length }}
      >
        {colours.map((colour) => (
          <button
            type="button"
            class="colour"
            aria-label={text.anyColour}
            data-key={colour}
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
