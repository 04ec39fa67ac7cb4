import { Dices } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { type Board, isSecret, randomSecret } from "../rules/board";
import type { Code } from "../rules/clue";
import { usePalette } from "../ui/palette";
import { Colours } from "./Colours";
import { Editor } from "./editor";
import { RowActions } from "./RowActions";
import { Slots } from "./Slots";
import { text } from "./texts";

interface Props {
  board: Board;
  /** What the button that takes the secret says. */
  label: string;
  onPick(secret: Code): void;
}

/** Sets a secret with the same palette as a guess. */
export function SecretPicker({ board, label, onPick }: Props) {
  const palette = usePalette();
  const editor = useMemo(() => new Editor(board, palette), [board.pegs, board.colours, palette]);
  const { code } = editor;
  const refused = code !== null && !isSecret(board, code);
  return (
    <div class="secret-picker card stack">
      <Slots editor={editor} label={text.yourCode} />
      {refused && (
        <p class="warning small" role="alert">
          {text.repeatsRefused}
        </p>
      )}
      <Colours editor={editor} />
      <button type="button" class="button" onClick={() => editor.copy(randomSecret(board))}>
        <Dices size={20} />
        {text.pickForMe}
      </button>
      <RowActions editor={editor} label={label} blocked={refused} submit={() => code && onPick(code)} />
    </div>
  );
}
