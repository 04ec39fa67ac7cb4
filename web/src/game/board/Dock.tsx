import { batch } from "@preact/signals";
import { textsOf } from "../../shared/i18n/texts";
import { changeSetting } from "../../shared/preferences/settings";
import { confirm } from "../../shared/ui/dialogs";
import { Colours } from "../editor/Colours";
import type { Editor } from "../editor/editor";
import { noteLetters } from "../editor/keyboard";
import { PencilButton, RowActions } from "../editor/RowActions";
import type { Referee } from "../referees/referee";

const text = textsOf("board");

async function submit(referee: Referee, editor: Editor): Promise<void> {
  const { code } = editor;
  const earlier = referee.view.rows.findIndex((row) => row.code === code) + 1;
  if (earlier && !(await confirm(text.repeatTitle, text.repeatDetail(earlier), text.repeatYes))) return;
  if (!code || referee.unsent || referee.view.status !== "playing") return;
  batch(() => {
    referee.guess(code);
    editor.startNextRow();
    changeSetting("hasPlayed", true);
  });
}

/** The colours and the buttons, under the thumb. */
export function Dock({ referee, editor }: { referee: Referee; editor: Editor }) {
  const copyLastRow = () => {
    const last = referee.view.rows.at(-1);
    if (last) editor.copy(last.code);
  };
  return (
    <div class="dock" data-colours={editor.board.colours}>
      <Colours editor={editor} notes />
      <RowActions
        editor={editor}
        blocked={referee.unsent !== null || (referee.contact === "unreachable" && !referee.view.id)}
        submit={() => submit(referee, editor)}
        letters={{ ...noteLetters(editor), c: copyLastRow }}
      >
        <PencilButton editor={editor} />
      </RowActions>
    </div>
  );
}
