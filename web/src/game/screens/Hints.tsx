import { type Code, coloursIn } from "../../rules/clue";
import { textsOf } from "../../shared/i18n/texts";
import { HiddenPegs, Peg } from "../../shared/ui/Peg";
import type { Editor } from "../editor/editor";

const text = textsOf("play");

/** The start of the secret, as hints have given it. */
export function Hints({ known, editor }: { known: Code; editor: Editor }) {
  if (!known) return null;
  const colours = coloursIn(known);
  const said = colours.map((colour, slot) => text.hinted(editor.name(colour), slot + 1));
  return (
    <p class="secret small" style={{ "--peg": "24px" }}>
      <span class="soft">{text.hints}</span>
      <span class="pegs" role="img" aria-label={said.join(". ")}>
        {colours.map((colour) => (
          <Peg colour={colour} />
        ))}
        <HiddenPegs pegs={editor.board.pegs - known.length} />
      </span>
    </p>
  );
}
