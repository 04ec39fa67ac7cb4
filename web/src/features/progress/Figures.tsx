import { useEffect, useState } from "preact/hooks";
import type { GameView } from "../../game/referees/referee";
import { difficulty, MULTIPLIERS, triesLeft } from "../../rules/points";
import type { ApiGame } from "../../shared/api/types";
import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { openDialog } from "../../shared/ui/dialogs";
import { type Figure, Figures } from "../../shared/ui/Figures";
import { solver } from "../learn/solver";
import { LevelBar } from "./LevelBar";
import { type EndedGame, endedGameOf, readSummary, type Summary, shownSkill } from "./summary";
import "./progress.css";

const reviewText = textsOf("review");
const text = textsOf("figures");

const LEAST_STREAK = 3;

/** `null` where there is none, or the server can't be had. It is read again when `version` changes. */
export function useSummary(game: EndedGame | null, version?: unknown): Summary | null | undefined {
  const [summary, setSummary] = useState<Summary | null>();
  useEffect(() => {
    let wanted = true;
    if (game)
      readSummary(game).then(
        (answer) => wanted && setSummary(answer),
        () => wanted && setSummary((before) => before ?? null),
      );
    return () => {
      wanted = false;
    };
  }, [version, game?.stored, game?.secret]);
  return solver && game && summary;
}

/** It keeps its place while it is on its way, so that nothing moves when it comes. */
export const skillFigure = (summary: Summary | null | undefined): Figure | null =>
  summary === null ? null : [summary ? shownSkill(summary.skill) : "…", text.skill];

export const pointsFigure = (points?: number | null): Figure | null =>
  points ? [`+${number(points)}`, text.points] : null;

/** How the points of a win are worked out. */
export const sumOf = ({ rules, rows }: Pick<GameView, "rules" | "rows">): string =>
  text.sum(triesLeft(rules, rows.length), number(MULTIPLIERS[difficulty(rules)] / 100));

export function PointsSum({ view }: { view: GameView }) {
  if (!view.points) return null;
  return (
    <p>
      <strong>+{words.points(view.points)}</strong> <span class="soft small">{sumOf(view)}</span>
    </p>
  );
}

function Sparkline({ skills }: { skills: number[] }) {
  const [low, high] = [Math.min(...skills, 80) - 4, 104];
  const points = skills.map((skill, at) => [
    4 + (112 * at) / (skills.length - 1),
    (40 * (high - skill)) / (high - low),
  ]);
  const [cx, cy] = points.at(-1) ?? [];
  return (
    <svg class="sparkline" viewBox="0 0 120 40" role="img" aria-label={text.recent(skills.map(shownSkill))}>
      <polyline points={points.join(" ")} />
      <circle cx={cx} cy={cy} r="3.5" />
    </svg>
  );
}

export function newsOf({ milestones, best_of_week }: Summary): string[] {
  const { streak = 0, best_streak, new_level, level = 0 } = milestones ?? {};
  return [
    new_level && text.newLevel(words.level(level)),
    streak >= LEAST_STREAK && (streak === best_streak ? text.bestStreak : text.streak)(streak),
    best_of_week && text.bestOfWeek,
  ].filter((news) => typeof news === "string");
}

/** What an end screen keeps a tap away. */
export function SummaryDetails({ summary }: { summary: Summary }) {
  const { skill, luck, recent = [], milestones } = summary;
  const news = newsOf(summary);
  return (
    <div class="hero stack game-details">
      <Figures
        of={[
          [shownSkill(skill), text.skill],
          [Math.round(luck), text.luck],
        ]}
      />
      <p class="soft small">{text.meaning}</p>
      {recent.length > 2 && <Sparkline skills={recent} />}
      {news.length > 0 && (
        <p class="laurels">
          {news.map((each) => (
            <span>{each} </span>
          ))}
        </p>
      )}
      {milestones && <LevelBar standing={milestones} />}
    </div>
  );
}

export function MissedLink({ id, row }: { id: string; row: number }) {
  return (
    <a class="button" href={`/puzzles/missed?game=${id}`}>
      {text.missed(row)}
    </a>
  );
}

/** For a result that is not on a board: a room's, a race's, or one of the history. */
export function StoredFigures({ game, before = [] }: { game: ApiGame; before?: Figure[] }) {
  const summary = useSummary(endedGameOf(game));
  const Details = () => (
    <>
      <PointsSum view={game} />
      {summary && <SummaryDetails summary={summary} />}
      {summary?.missed_row && !summary.missed_solved && <MissedLink id={game.id} row={summary.missed_row} />}
    </>
  );
  return (
    <>
      <Figures of={[...before, skillFigure(summary), pointsFigure(game.points)]} />
      {summary !== null && (
        <p>
          <button type="button" class="link-button small" onClick={() => openDialog(text.details, Details)}>
            {text.details}
          </button>
        </p>
      )}
    </>
  );
}

/** In one line, where two share the device. */
export function NamedFigures({ name, game }: { name: string; game: EndedGame }) {
  const summary = useSummary(game);
  if (!summary) return null;
  return (
    <p>
      <strong translate={false}>{name}</strong>{" "}
      {reviewText.averages(shownSkill(summary.skill), Math.round(summary.luck))}
    </p>
  );
}
