import { useMemo } from "preact/hooks";
import { counting } from "../../../deduction/counting";
import { certainByRow } from "../../../deduction/facts";
import { rowsOf, statusOf } from "../../../rules/game";
import type { Schemas } from "../../../shared/api/types";
import { useAnswer } from "../../../shared/api/useAnswer";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { here } from "../../../shared/shell/location";
import { Screen } from "../../../shared/shell/Screen";
import { BoardLook, lookOf } from "../../../shared/ui/look";
import { Pegs } from "../../../shared/ui/Peg";
import { share } from "../../../shared/ui/share";
import { MAX_ROWS } from "../maxRows";
import { solver } from "../solver";
import { knownAt, type Reviewed, readFragment } from "./address";
import { Damaged } from "./Damaged";
import { ReviewedRow } from "./ReviewedRow";
import { stepsOf } from "./steps";
import "./review.css";

const solverProblems = textsOf("solverProblems");
const text = textsOf("review");

function averages(verdicts: Schemas["RowReview"][]): string {
  const mean = (figure: "skill" | "luck") =>
    verdicts.reduce((sum, verdict) => sum + verdict[figure], 0) / verdicts.length;
  return text.averages(Math.floor(mean("skill")), Math.round(mean("luck")));
}

function Legend() {
  return (
    <section class="card stack small">
      <h2>{text.legend}</h2>
      <p>{text.arrowMeans}</p>
      {solver && (
        <>
          <p>
            <strong>{text.skill}</strong> {text.skillMeans}
          </p>
          <p>
            <strong>{text.luck}</strong> {text.luckMeans}
          </p>
          <p>{text.probeMeans}</p>
        </>
      )}
    </section>
  );
}

/** The rows, the counts, the certainties and the retries need no server; the solver's verdicts join them when they come. */
function Review({ reviewed }: { reviewed: Reviewed }) {
  const { game, player } = reviewed;
  const { secret } = game;
  const counts = useMemo(() => counting(game.rules, rowsOf(game)), [game]).value?.counts;
  const steps = useMemo(() => stepsOf(reviewed, counts), [reviewed, counts]);
  const ask = async () => solver?.review({ ...game, hints: reviewed.hints });
  const { data, failure, waiting } = useAnswer(ask, "", solverProblems);
  const unrated = !solver || failure !== undefined;
  const certain = useMemo(
    () => unrated && counts && certainByRow(game.rules, rowsOf(game), (row) => knownAt(reviewed, row)),
    [reviewed, counts, unrated],
  );
  const headline = text[statusOf(game) === "won" ? "won" : "lost"](steps.length);
  // It names no colour, since others may still be looking for this secret.
  const summary = ["Pegwise", headline, ...(data ? [averages(data.rows)] : [])].join(" · ");
  return (
    <div class="review">
      <section class="hero">
        {player && <p class="eyebrow">{text.playedBy(player)}</p>}
        <h2>{headline}</h2>
        <Pegs code={secret} />
        <p class="eyebrow" aria-live="polite">
          {data ? averages(data.rows) : !unrated && words.loading}
        </p>
      </section>
      <div class="stack review-rows">
        {failure !== undefined && waiting}
        {data && steps.length > MAX_ROWS && <p class="soft small">{text.firstRowsOnly(MAX_ROWS)}</p>}
        {data?.rows.some((row) => row.shortlisted) && <p class="soft small">{text.shortlisted}</p>}
        <ol aria-label={text.rows}>
          {steps.map((step, index) => (
            <ReviewedRow
              {...step}
              verdict={data?.rows[index]}
              certain={certain ? certain[index] : data?.rows[index]?.deductions}
            />
          ))}
        </ol>
      </div>
      <div class="stack">
        <Legend />
        <div class="buttons">
          <button type="button" class="button" onClick={() => share(summary)}>
            {words.share}
          </button>
          <a class="button primary" href="/">
            {words.play}
          </a>
        </div>
      </div>
    </div>
  );
}

export default function ReviewScreen() {
  const read = useMemo(() => readFragment(here().hash), []);
  if (!read) return <Damaged />;
  const { game, palette } = read;
  return (
    <Screen title={text.title} subtitle={words.board(game.rules)} back="/">
      <BoardLook.Provider value={lookOf(game.rules, palette)}>
        {game.guesses.length > 0 ? <Review reviewed={read} /> : <p>{text.noRows}</p>}
      </BoardLook.Provider>
    </Screen>
  );
}
