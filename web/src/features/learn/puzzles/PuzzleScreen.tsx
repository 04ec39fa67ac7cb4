import { useLayoutEffect, useState } from "preact/hooks";
import { useCue } from "../../../game/editor/cues";
import { focusRow } from "../../../game/editor/keyboard";
import type { Code } from "../../../rules/clue";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { NotFound } from "../../../shared/shell/DeadEnd";
import type { RouteProps } from "../../../shared/shell/navigation";
import { Screen } from "../../../shared/shell/Screen";
import { Pegs } from "../../../shared/ui/Peg";
import { Complaint, GivenRows, RowBuilder, useSavedEditor, Verdict } from "../exercise";
import { markedBy, type Objection, objectionText, objectionTo } from "../objection";
import { GRADE_NAMES, GRADES, type GradeName, generatePuzzle } from "./generate";
import { endedPuzzle, notePuzzle, type Outcome, puzzleProgress } from "./progress";

const learnText = textsOf("learn");
const text = textsOf("puzzles");

interface Props {
  grade: GradeName;
  seed: number;
  outcome?: Outcome;
  /** Whether it follows another puzzle, whose button had the focus. */
  follows: boolean;
  onNext(): void;
}

function OpenPuzzle({ grade, seed, outcome, follows, onNext }: Props) {
  const cue = useCue();
  const { board } = GRADES[grade];
  const { run } = puzzleProgress(grade).value;
  const [{ rows, answer }] = useState(() => generatePuzzle(grade, seed));
  const editor = useSavedEditor(`puzzle.${grade}`, String(seed), board, "vivid");
  const [miss, setMiss] = useState<{ turn: number; objection: Objection }>();
  useLayoutEffect(() => {
    notePuzzle(grade, "opened");
    if (follows) focusRow();
  }, [grade, follows]);

  const end = (how: Outcome) => {
    notePuzzle(grade, how);
    setMiss(undefined);
    if (how === "solved") cue("won");
  };
  const judge = (code: Code) => {
    const objection = objectionTo(code, board, rows);
    if (!objection) return end("solved");
    notePuzzle(grade, "missed");
    setMiss({ turn: (miss?.turn ?? 0) + 1, objection });
  };

  return (
    <div class="columns">
      <GivenRows rows={rows} marked={markedBy(miss?.objection ?? null)} />
      {outcome ? (
        <Verdict title={text[outcome]}>
          <Pegs code={answer} size={38} />
          {run > 1 && <p class="eyebrow">{text.run(run)}</p>}
          <button type="button" class="button primary" onClick={onNext}>
            {text.next}
          </button>
        </Verdict>
      ) : (
        <div>
          <RowBuilder editor={editor} onSend={judge}>
            {miss && <Complaint key={miss.turn}>{objectionText(miss.objection)}</Complaint>}
          </RowBuilder>
          <button type="button" class="link-button small reveal" onClick={() => end("shown")}>
            {text.reveal}
          </button>
        </div>
      )}
    </div>
  );
}

export default function PuzzleScreen({ parameter }: RouteProps) {
  const [follows, setFollows] = useState(false);
  const grade = GRADE_NAMES.find((name) => name === parameter);
  if (!grade) return <NotFound />;
  const [progress, ended] = [puzzleProgress(grade).value, endedPuzzle(grade)];
  const { seed } = ended.value ?? progress;
  const next = () => {
    ended.value = null;
    setFollows(true);
  };
  const solved = <span class="chip">{learnText.solved(progress.solved)}</span>;
  return (
    <Screen
      title={text.title(text[grade])}
      subtitle={words.board(GRADES[grade].board)}
      back="/learn"
      tools={solved}
    >
      <p class="prompt">{text.prompt}</p>
      <OpenPuzzle
        key={seed}
        grade={grade}
        seed={seed}
        outcome={ended.value?.outcome}
        follows={follows}
        onNext={next}
      />
    </Screen>
  );
}
