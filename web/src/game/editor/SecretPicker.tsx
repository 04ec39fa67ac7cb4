import { signal, useSignal } from "@preact/signals";
import { Dices } from "lucide";
import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { type Board, boardKey, isSecret, randomSecret } from "../../rules/board";
import type { Code } from "../../rules/clue";
import { textsOf } from "../../shared/i18n/texts";
import { persisted } from "../../shared/storage/persisted";
import { Icon } from "../../shared/ui/Icon";
import { BoardLook } from "../../shared/ui/look";
import { silence } from "../../shared/ui/messages";
import { Switch } from "../../shared/ui/Switch";
import { Colours } from "./Colours";
import { useCue } from "./cues";
import { blankDraft } from "./draft";
import { Editor } from "./editor";
import { HiddenEditor, HiddenEntry } from "./HiddenEntry";
import { RowActions } from "./RowActions";
import { Slots } from "./Slots";
import "./secret.css";

const text = textsOf("secretPicker");

interface Props {
  board: Board;
  /** What the button that takes the secret says. */
  label: string;
  /** On a projector: it starts hidden every time, whatever was chosen before. */
  watched?: boolean;
  onPick(secret: Code): void;
}

/** Sets a secret with the same palette as a guess, in view or hidden. The draft is never stored. */
export function SecretPicker({ board, label, watched, onPick }: Props) {
  const cue = useCue();
  const hidingOnce = useSignal(true);
  const hiding = watched ? hidingOnce : persisted("hideSecrets", v.boolean(), false);
  const hidden = hiding.value;
  const draft = useMemo(() => signal(blankDraft(board.pegs)), [board.pegs, board.colours]);
  const editor = useMemo(
    () => new (hidden ? HiddenEditor : Editor)(board, "vivid", cue, draft),
    [draft, boardKey(board), hidden],
  );
  // The last announcement names a peg, and would stay in the page for the next person to read.
  useLayoutEffect(() => silence, [hidden]);

  const { code } = editor;
  const refused = code !== null && !isSecret(board, code);
  const submit = () => code && !refused && onPick(code);
  return (
    <div class="secret-picker card stack">
      {/* First, so that a screen reader meets it before it has named any colour. */}
      <Switch label={text.hide} help={text.hideHelp} value={hidden} onChange={(on) => (hiding.value = on)} />
      <BoardLook.Provider value={editor.look}>
        {hidden ? (
          <HiddenEntry editor={editor} submit={submit} />
        ) : (
          <>
            <Slots editor={editor} label={text.yourCode} />
            <Colours editor={editor} />
          </>
        )}
      </BoardLook.Provider>
      {refused && (
        <p class="warning small" role="alert">
          {editor.look === "bulls" ? text.digitsRefused : text.repeatsRefused}
        </p>
      )}
      <button type="button" class="button" onClick={() => editor.copy(randomSecret(board))}>
        <Icon of={Dices} size={20} />
        {text.pickForMe}
      </button>
      <RowActions editor={editor} label={label} blocked={refused} submit={submit} />
    </div>
  );
}
