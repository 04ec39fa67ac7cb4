import { useMemo } from "preact/hooks";
import { secretCount } from "../../../rules/board";
import { textsOf } from "../../../shared/i18n/texts";
import { KeyPegs } from "../../../shared/ui/KeyPegs";
import { useLook } from "../../../shared/ui/look";
import { Pegs } from "../../../shared/ui/Peg";
import { Certainties } from "../Certainties";
import type { Puzzle } from "./generate";
import { reason } from "./reasoning";
import { grounds } from "./sentences";

const text = textsOf("reasoning");

/** The reasoning holds every secret in memory, taken apart. */
const MOST_SECRETS = 60_000;

/** From the rows to the answer. Each step repeats its rows, which may be far above by then. */
export function Explanation({ puzzle: { board, rows } }: { puzzle: Puzzle }) {
  const look = useLook();
  const tooLarge = secretCount(board) > MOST_SECRETS;
  const steps = useMemo(() => (tooLarge ? [] : reason(board, rows)), [rows]);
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
