import { useMemo } from "preact/hooks";
import { counting } from "../../../deduction/counting";
import { rowsOf, statusOf } from "../../../rules/game";
import { api } from "../../../shared/api/client";
import type { Schemas } from "../../../shared/api/types";
import { useAnswer } from "../../../shared/api/useAnswer";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { Screen } from "../../../shared/shell/Screen";
import { BoardLook, lookOf } from "../../../shared/ui/look";
import { Pegs } from "../../../shared/ui/Peg";
import { share } from "../../../shared/ui/share";
import { askSolver, MAX_ROWS, solverBody } from "../askSolver";
import { type Reviewed, readFragment } from "./address";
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
      <p>
        <strong>{text.skill}</strong> {text.skillMeans}
      </p>
      <p>
        <strong>{text.luck}</strong> {text.luckMeans}
      </p>
      <p>{text.probeMeans}</p>
    </section>
  );
}

/** The rows, the counts and the retries need no server; the solver's verdicts join them when they come. */
function Review({ reviewed }: { reviewed: Reviewed }) {
  const { game, player } = reviewed;
  const { secret } = game;
  const counts = useMemo(() => counting(game.rules, rowsOf(game)), [game]).value?.counts;
  const steps = useMemo(() => stepsOf(reviewed, counts), [reviewed, counts]);
  const ask = () =>
    askSolver(() => api.POST("/api/v1/solver/reviews", { body: solverBody(game, reviewed.hints) }));
  const { data, failure, waiting } = useAnswer(ask, "", solverProblems);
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
          {data ? averages(data.rows) : !failure && words.loading}
        </p>
      </section>
      <div class="stack review-rows">
        {failure !== undefined && waiting}
        {steps.length > MAX_ROWS && <p class="soft small">{text.firstRowsOnly(MAX_ROWS)}</p>}
        {data?.rows.some((row) => row.shortlisted) && <p class="soft small">{text.shortlisted}</p>}
        <ol aria-label={text.rows}>
          {steps.map((step, index) => (
            <ReviewedRow {...step} verdict={data?.rows[index]} />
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
  const read = useMemo(() => readFragment(location.hash), []);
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
