import { MODES } from "../../rules/modes";
import type { ApiGame, Schemas } from "../../shared/api/types";
import { dateText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { BoardLook, lookOf } from "../../shared/ui/look";
import { Pegs } from "../../shared/ui/Peg";
import { reviewLink } from "../learn/review/reviewLink";
import { endedGameOf } from "./summary";
import "./progress.css";

const text = textsOf("insights");

type Insight = Schemas["Insight"];

const PRACTICE: Record<Insight["habit"], string> = {
  contradictions: "/learn/lessons/check",
  weak_openings: "/learn/lessons/cover",
  missed_wins: "/puzzles/missed",
};

function Example({ game, opening }: { game: ApiGame; opening: boolean }) {
  const [ended, { palette }] = [endedGameOf(game), MODES[game.mode]];
  if (!ended) return null;
  const day = dateText(game.finished_at ?? game.started_at, { day: "numeric", month: "short" });
  return (
    <BoardLook.Provider value={lookOf(game.rules, palette)}>
      <LinkEntry
        href={reviewLink(ended, palette)}
        name={modeNames[game.mode]}
        detail={`${day} · ${words.tries(game.rows.length)}`}
        end={opening && <Pegs code={ended.guesses[0] ?? ""} size={20} />}
      />
    </BoardLook.Provider>
  );
}

/** Nothing, unless enough games show a habit. Each example leads to its review. */
export function Insights({ progress: { insights, missed_wins } }: { progress: Schemas["Progress"] }) {
  return insights.map(({ habit, cost, games, out_of, examples }, place) => {
    // With every missed win solved, other puzzles train the same eye.
    const exhausted = habit === "missed_wins" && !missed_wins;
    return (
      <section class="card stack insight" aria-label={text[habit]}>
        <div>
          {place === 0 && <p class="eyebrow">{text.costliest}</p>}
          <h2>{text[habit]}</h2>
        </div>
        <p class="small">
          {text[`${habit}Seen`](games, out_of)} {text.cost(Math.round(cost * 10) / 10)}{" "}
          <span class="soft">{text[`${habit}Advice`]}</span>
        </p>
        <ul class="entries" aria-label={text.examples}>
          {examples.map((game) => (
            <Example key={game.id} game={game} opening={habit === "weak_openings"} />
          ))}
        </ul>
        <a class="button primary" href={exhausted ? "/puzzles/streak" : PRACTICE[habit]}>
          {exhausted ? text.practisePuzzles : text[`${habit}Practice`]}
        </a>
      </section>
    );
  });
}
