import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Editor } from "../../../game/editor/editor";
import type { Code } from "../../../rules/clue";
import { textsOf } from "../../../shared/i18n/texts";
import { colourName, useLook } from "../../../shared/ui/look";
import { Peg } from "../../../shared/ui/Peg";
import { ClueFields } from "../ClueFields";
import { RowBuilder } from "../exercise";
import { BOARD, type Fault, judgeClue, rowsFor, type Step } from "./tasks";

const boardText = textsOf("board");
const text = textsOf("lessons");

interface Props {
  step: Step;
  editor: Editor;
  /** With the row to play, where the task was to make one. */
  onAnswer(fault: Fault | null, played?: Code): void;
  complaint: ComponentChildren;
}

const CAPTIONS = {
  number: String,
  row: (row: number) => boardText.row(row),
  colour: (colour: number) => <Peg colour={colour} />,
};

/** What the player answers a step with. */
export function TaskControls({ step: { secret, guesses, task }, editor, onAnswer, complaint }: Props) {
  const look = useLook();
  const [clue, setClue] = useState({ exact: 0, misplaced: 0 });
  if (task.kind === "build") {
    return (
      <RowBuilder
        editor={editor}
        onSend={(code) => onAnswer(task.judge(code, rowsFor(secret, guesses)), code)}
      >
        {complaint}
      </RowBuilder>
    );
  }
  if (task.kind === "clue") {
    const check = () => onAnswer(judgeClue(clue, secret, task.guess));
    return (
      <div class="card stack">
        <ClueFields pegs={BOARD.pegs} clue={clue} onChange={setClue} onEnter={check} />
        {complaint}
        <button type="button" class="button primary" onClick={check}>
          {text.check}
        </button>
      </div>
    );
  }
  return (
    <div class="card stack">
      <fieldset class="buttons answers" aria-label={text.answers}>
        {task.options.map((option) => (
          <button
            type="button"
            class="button"
            aria-label={task.kind === "colour" ? colourName(look, option) : undefined}
            onClick={() => onAnswer(option === task.answerFor(secret) ? null : { why: text.wrong })}
          >
            {CAPTIONS[task.kind](option)}
          </button>
        ))}
      </fieldset>
      {complaint}
    </div>
  );
}
