import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { NotFound } from "../../../shared/shell/DeadEnd";
import type { RouteProps } from "../../../shared/shell/navigation";
import { Screen } from "../../../shared/shell/Screen";
import { GRADE_NAMES, GRADES, type GradeName, generatePuzzle } from "./generate";
import { EndedPuzzle, OpenPuzzle } from "./PuzzleViews";
import { endedPuzzle, notePuzzle, puzzleProgress } from "./progress";

const learnText = textsOf("learn");
const text = textsOf("puzzles");

function GradedPuzzle({ grade }: { grade: GradeName }) {
  const [follows, setFollows] = useState(false);
  const [progress, ended] = [puzzleProgress(grade).value, endedPuzzle(grade)];
  const { seed } = ended.value ?? progress;
  useLayoutEffect(() => {
    if (!seed) notePuzzle(grade, "opened");
  }, [seed]);
  const puzzle = useMemo(() => (seed ? generatePuzzle(grade, seed) : null), [seed]);
  if (!puzzle) return null;
  if (!ended.value)
    return (
      <OpenPuzzle
        key={seed}
        puzzle={puzzle}
        saved={[`puzzle.${grade}`, String(seed)]}
        follows={follows}
        onRight={() => notePuzzle(grade, "solved")}
        onWrong={() => notePuzzle(grade, "missed")}
        escape={[text.reveal, () => notePuzzle(grade, "shown")]}
      />
    );
  const { outcome } = ended.value;
  const next = () => {
    ended.value = null;
    setFollows(true);
  };
  return (
    <EndedPuzzle puzzle={puzzle} title={text[outcome]} solved={outcome === "solved"}>
      {progress.run > 1 && <p class="eyebrow">{text.run(progress.run)}</p>}
      <button type="button" class="button primary" onClick={next}>
        {text.next}
      </button>
    </EndedPuzzle>
  );
}

export default function PuzzleScreen({ parameter }: RouteProps) {
  const grade = GRADE_NAMES.find((name) => name === parameter);
  if (!grade) return <NotFound />;
  const solved = <span class="chip">{learnText.solved(puzzleProgress(grade).value.solved)}</span>;
  return (
    <Screen
      title={text.title(text[grade])}
      subtitle={words.board(GRADES[grade].board)}
      back="/learn"
      tools={solved}
    >
      <p class="prompt">{text.prompt}</p>
      <GradedPuzzle grade={grade} />
    </Screen>
  );
}
