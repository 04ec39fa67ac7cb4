import { Lightbulb } from "lucide";
import { useState } from "preact/hooks";
import { counting } from "../../../deduction/counting";
import type { BoardProps } from "../../../game/board/Board";
import type { Editor } from "../../../game/editor/editor";
import { focusRow } from "../../../game/editor/keyboard";
import type { GameView } from "../../../game/referees/referee";
import { isGuess } from "../../../rules/board";
import type { Code } from "../../../rules/clue";
import { textsOf } from "../../../shared/i18n/texts";
import { closeDialog } from "../../../shared/ui/dialogs";
import { Icon } from "../../../shared/ui/Icon";
import { useDialog } from "../../../shared/ui/useDialog";
import { CodeList } from "../CodeList";
import { markedBy, objectionText, objectionTo } from "../objection";
import { probeWorth } from "./probe";
import "./coach.css";

const text = textsOf("coaching");
const listText = textsOf("codeList");
const coachText = textsOf("coach");

/** What the coach adds to a board. */
export type Coaching = Pick<BoardProps, "marked" | "aside" | "besideClue" | "remark">;

interface Props {
  /** Missing while they are being counted. */
  codes?: number[];
  editor: Editor;
}

const howMany = (codes?: number[]) => (codes ? listText.left(codes.length) : listText.counting);

function take(editor: Editor, code: Code): void {
  closeDialog();
  editor.copy(code);
  focusRow();
}

function Count({ codes, editor }: Props) {
  const openDialog = useDialog();
  const list = () =>
    codes &&
    openDialog(listText.title, () => <CodeList codes={codes} onPick={(code) => take(editor, code)} />);
  return (
    <p aria-live="polite">
      <button type="button" class="link-button coach-count" aria-haspopup="dialog" onClick={list}>
        {howMany(codes)}
      </button>
    </p>
  );
}

function Panel({ codes, editor, verdict }: Props & { verdict: string }) {
  const [listed, setListed] = useState(false);
  return (
    <section class="card stack coach-panel">
      <h2 class="eyebrow">{coachText.coach}</h2>
      <p class="coach-figure">{howMany(codes)}</p>
      <p class="soft small coach-verdict">{verdict}</p>
      <button type="button" class="button" aria-expanded={listed} onClick={() => setListed(!listed)}>
        {listed ? text.hide : listText.show}
      </button>
      {listed && codes && <CodeList codes={codes} onPick={(code) => take(editor, code)} />}
    </section>
  );
}

/** Counts the codes once for these rows; the function that it returns follows the row being made. */
export function coachFor(
  { rules, rows }: GameView,
  known: Code,
): (editor: Editor, code: Code | null) => Coaching {
  const left = counting(rules, rows, known);
  return (editor, code) => {
    const codes = left.value?.codes;
    // A row that the board refuses already says why.
    const refused = code && !isGuess(rules, code);
    const objection = code && !refused ? objectionTo(code, rules, rows, known) : null;
    const verdict = objection || refused ? text.clashes : code ? text.fits : text.waiting;
    return {
      marked: markedBy(objection),
      besideClue: <Count codes={codes} editor={editor} />,
      aside: <Panel codes={codes} editor={editor} verdict={verdict} />,
      remark: (
        <div class="coach-remark" aria-live="polite">
          {objection && code && (
            <p class="warning small">
              <Icon of={Lightbulb} size={18} />
              {objectionText(objection, editor.look)} {codes && text[probeWorth(code, codes)]}
            </p>
          )}
        </div>
      ),
    };
  };
}
