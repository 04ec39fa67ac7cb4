import { Check } from "lucide";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { textsOf } from "../../../shared/i18n/texts";
import { Icon } from "../../../shared/ui/Icon";
import { puzzleAt } from "./grading";
import { EndedPuzzle, OpenPuzzle } from "./PuzzleViews";
import type { Run } from "./runs";

const puzzleText = textsOf("puzzles");
const text = textsOf("runs");

interface RetryProps {
  seed: number;
  place: number;
  onSolved(): void;
  leave(): void;
}

function Retry({ seed, place, onSolved, leave }: RetryProps) {
  const puzzle = useMemo(() => puzzleAt(seed, place), [seed, place]);
  const [outcome, setOutcome] = useState<"solved" | "shown">();
  const solve = () => {
    setOutcome("solved");
    onSolved();
  };
  if (outcome)
    return (
      <EndedPuzzle puzzle={puzzle} title={puzzleText[outcome]} solved={outcome === "solved"}>
        <button type="button" class="button primary" onClick={leave}>
          {text.backToResult}
        </button>
      </EndedPuzzle>
    );
  return (
    <>
      <p class="run-line">
        <strong>{text.retrying(place + 1)}</strong>
      </p>
      <OpenPuzzle
        puzzle={puzzle}
        saved={["puzzle.retry", `${seed}.${place}`]}
        follows
        onRight={solve}
        escape={[puzzleText.reveal, () => setOutcome("shown")]}
      />
    </>
  );
}

/** Hands a run's end the list of its missed puzzles. One that is tried again, for nothing, takes that end's place. */
export function MissedPuzzles({
  run,
  children,
}: {
  run: Run;
  children(list: ComponentChildren): ComponentChildren;
}) {
  const [retried, setRetried] = useState<number | null>(null);
  const [solved, setSolved] = useState<number[]>([]);
  if (retried !== null)
    return (
      <Retry
        seed={run.seed}
        place={retried}
        onSolved={() => setSolved([...solved, retried])}
        leave={() => setRetried(null)}
      />
    );
  return children(
    run.missed.length > 0 && (
      <section class="card stack" aria-label={text.missed}>
        <h2>{text.missed}</h2>
        <div class="buttons">
          {run.missed.map((place) => (
            <button type="button" class="button" onClick={() => setRetried(place)}>
              {solved.includes(place) && <Icon of={Check} size={18} />}
              {text.puzzle(place + 1)}
            </button>
          ))}
        </div>
      </section>
    ),
  );
}
