import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useCue } from "../../../game/editor/cues";
import { focusRow } from "../../../game/editor/keyboard";
import type { Code } from "../../../rules/clue";
import type { Palette } from "../../../rules/modes";
import { textsOf } from "../../../shared/i18n/texts";
import { Pegs } from "../../../shared/ui/Peg";
import { Complaint, GivenRows, RowBuilder, useSavedEditor, Verdict } from "../exercise";
import { markedBy, objectionText, objectionTo } from "../objection";
import type { Puzzle } from "./generate";
import "./puzzles.css";
import { secretCount } from "../../../rules/board";
import { KeyPegs } from "../../../shared/ui/KeyPegs";
import { useLook } from "../../../shared/ui/look";
import { Certainties } from "../Certainties";
import { reason } from "./reasoning";
import { grounds } from "./sentences";

const text = textsOf("reasoning");

/** The reasoning holds every secret in memory, taken apart. */
const MOST_SECRETS = 60_000;

type Clues = Pick<Puzzle, "board" | "rows">;

/** From the rows to the answer. Each step repeats its rows, which may be far above by then. */
export function Explanation({ puzzle: { board, rows } }: { puzzle: Clues }) {
  const look = useLook();
  const tooLarge = secretCount(board) > MOST_SECRETS;
  const steps = useMemo(() => (tooLarge ? [] : reason(board, rows)), [board, rows]);
  if (!steps.length) return <p class="soft small">{tooLarge ? text.tooLarge : text.tooLong}</p>;
  return (
    <ol class="reasoning" aria-label={text.title}>
      {steps.map((step, index) => (
        <li class="card">
          <span class="lesson-mark">{index + 1}</span>
          <div>
            {rows.map(
              (row, at) =>
                step.premises.some((premise) => premise.row === at + 1) && (
                  <p class="beside reasoning-row" aria-hidden="true">
                    <Pegs code={row.code} />
                    <KeyPegs clue={row} pegs={board.pegs} />
                  </p>
                ),
            )}
            <p class="small">{grounds(step, look)}</p>
            <Certainties deductions={step.facts} />
          </div>
        </li>
      ))}
    </ol>
  );
}

/** The explanation, which is worked out once it is unfolded. */
export function Reasoning({ puzzle, open = false }: { puzzle: Clues; open?: boolean }) {
  const [explained, setExplained] = useState(open);
  return (
    <details open={explained} onToggle={(event) => setExplained(event.currentTarget.open)}>
      <summary class="puzzle-how">{text.title}</summary>
      {explained && <Explanation puzzle={puzzle} />}
    </details>
  );
}

const objectionOf = ({ board, rows }: Puzzle, wrong?: Code | null) =>
  wrong ? objectionTo(wrong, board, rows) : null;

interface OpenProps {
  puzzle: Puzzle;
  /** Where its half-made row is kept, and which puzzle that is for. */
  saved: [name: string, id: string];
  palette?: Palette;
  /** Whether it follows another puzzle, whose controls had the focus. */
  follows: boolean;
  onRight(): void;
  onWrong?(code: Code): void;
  /** The way out, under the buttons. */
  escape: [label: string, act: () => void];
}

/** Give it a new `key` for each puzzle. */
export function OpenPuzzle({
  puzzle,
  saved,
  palette = "vivid",
  follows,
  onRight,
  onWrong,
  escape: [label, leave],
}: OpenProps) {
  const cue = useCue();
  const editor = useSavedEditor(...saved, puzzle.board, palette);
  const [miss, setMiss] = useState<{ turn: number; code: Code }>();
  useLayoutEffect(() => {
    if (follows) focusRow();
  }, []);
  const judge = (code: Code) => {
    if (code === puzzle.answer) {
      cue("won");
      onRight();
      return;
    }
    setMiss({ turn: (miss?.turn ?? 0) + 1, code });
    // The same answer twice, as by a double tap, is one miss.
    if (code !== miss?.code) onWrong?.(code);
  };
  const objection = objectionOf(puzzle, miss?.code);
  return (
    <div class="columns puzzle">
      <GivenRows rows={puzzle.rows} marked={markedBy(objection)} />
      <div>
        <RowBuilder editor={editor} onSend={judge} notes>
          {objection && <Complaint key={miss?.turn}>{objectionText(objection, editor.look)}</Complaint>}
        </RowBuilder>
        <button type="button" class="link-button small reveal" onClick={leave}>
          {label}
        </button>
      </div>
    </div>
  );
}

interface EndedProps {
  puzzle: Puzzle;
  title: string;
  /** The reasoning then waits for a tap. */
  solved?: boolean;
  /** The answer that ended it. */
  wrong?: Code | null;
  children: ComponentChildren;
  /** Between the result and the reasoning. */
  after?: ComponentChildren;
}

export function EndedPuzzle({ puzzle, title, solved, wrong, children, after }: EndedProps) {
  const objection = objectionOf(puzzle, wrong);
  return (
    <div class="columns puzzle">
      <GivenRows rows={puzzle.rows} marked={markedBy(objection)} />
      <div class="stack">
        <Verdict title={title}>
          {wrong && objection && (
            <p class="small">
              <Pegs code={wrong} size={22} /> {objectionText(objection)}
            </p>
          )}
          <p>
            <span class="soft small puzzle-answer">{text.answer} </span>
            <Pegs code={puzzle.answer} size={38} />
          </p>
          {children}
        </Verdict>
        {after}
        <Reasoning puzzle={puzzle} open={!solved} />
      </div>
    </div>
  );
}
