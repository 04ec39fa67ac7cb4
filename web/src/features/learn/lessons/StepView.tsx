import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { countsLeft } from "../../../deduction/codesLeft";
import { useCue } from "../../../game/editor/cues";
import type { Editor } from "../../../game/editor/editor";
import { type Code, score } from "../../../rules/clue";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { KeyPegs } from "../../../shared/ui/KeyPegs";
import { colourName, useLook } from "../../../shared/ui/look";
import { Peg, Pegs } from "../../../shared/ui/Peg";
import { Complaint, GivenRows, Verdict } from "../exercise";
import { TaskControls } from "./TaskControls";
import { BOARD, type Fault, rowsFor, type Step } from "./tasks";

const text = textsOf("lessons");

/** A script's sentence, with each {3} drawn as that colour's name and peg. */
function WithPegs({ sentence = "" }: { sentence?: string }) {
  const look = useLook();
  const draw = (colour: number) => (
    <span class="named-peg">
      {colourName(look, colour)}
      <Peg colour={colour} />
    </span>
  );
  return <>{sentence.split(/\{(\d)\}/).map((part, index) => (index % 2 ? draw(Number(part)) : part))}</>;
}

function Labelled({ label, code, children }: { label: string; code: Code; children?: ComponentChildren }) {
  return (
    <p class="beside labelled-code">
      <span class="soft small">{label}</span> <Pegs code={code} />
      {children}
    </p>
  );
}

interface Props {
  step: Step;
  editor: Editor;
  prompt?: string;
  explanation?: string;
  /** Whether it follows another step, whose button had the focus. */
  follows: boolean;
  onSolved(): void;
  /** The way on, once it is solved. */
  next: ComponentChildren;
}

export function StepView({ step, editor, prompt, explanation, follows, onSolved, next }: Props) {
  const { secret, guesses, task } = step;
  const cue = useCue();
  const [answer, setAnswer] = useState<{ turn: number; fault: Fault | null; played?: Code }>();
  const opening = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (follows) opening.current?.focus();
  }, [follows]);

  const solved = answer?.fault === null;
  const played = solved && answer.played;
  const rows = rowsFor(secret, played ? [...guesses, played] : guesses);
  const [before = 0, after = 0] = played ? countsLeft(BOARD, rows).slice(-2) : [];
  const take = (fault: Fault | null, code?: Code) => {
    setAnswer({ turn: (answer?.turn ?? 0) + 1, fault, played: code });
    if (fault) return;
    cue("clue");
    editor.startNextRow();
    onSolved();
  };
  const marked = solved && task.kind === "row" ? [task.answerFor(secret)] : answer?.fault?.marked;
  const complaint = answer?.fault && <Complaint key={answer.turn}>{answer.fault.why}</Complaint>;

  return (
    <>
      <p class="prompt" ref={opening} tabIndex={-1}>
        <WithPegs sentence={prompt} />
      </p>
      <div class="columns">
        {rows.length > 0 && (
          <div class="stack">
            <GivenRows rows={rows} marked={marked} />
            {"about" in task && task.about && (
              <div class="card labelled-codes">
                <Labelled label={text.guess} code={task.about} />
              </div>
            )}
          </div>
        )}
        {task.kind === "clue" && (
          <div class="card stack labelled-codes">
            <Labelled label={text.secret} code={secret} />
            <Labelled label={text.guess} code={task.guess}>
              {solved && <KeyPegs clue={score(secret, task.guess)} pegs={BOARD.pegs} />}
            </Labelled>
          </div>
        )}
        {solved ? (
          <Verdict title={text.right}>
            <p>
              <WithPegs sentence={explanation} />
            </p>
            {task.kind === "clue" && <p class="eyebrow">{words.clue(score(secret, task.guess))}</p>}
            {before > after && <p class="eyebrow">{text.narrowed(before, after)}</p>}
            {next}
          </Verdict>
        ) : (
          <TaskControls step={step} editor={editor} onAnswer={take} complaint={complaint} />
        )}
      </div>
    </>
  );
}
