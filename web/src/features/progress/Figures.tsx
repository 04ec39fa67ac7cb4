import { useEffect, useState } from "preact/hooks";
import type { ApiGame } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";
import { type EndedGame, endedGameOf, readSummary, type Summary, shownSkill } from "./summary";
import "./progress.css";

const reviewText = textsOf("review");
const text = textsOf("figures");

/** `null` where the server can't be had. It is read again when `version` changes. */
export function useSummary(game: EndedGame, version?: unknown): Summary | null | undefined {
  const [summary, setSummary] = useState<Summary | null>();
  useEffect(() => {
    let wanted = true;
    readSummary(game).then(
      (answer) => wanted && setSummary(answer),
      () => wanted && setSummary((before) => before ?? null),
    );
    return () => {
      wanted = false;
    };
  }, [version]);
  return summary;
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

export function Figures({ summary: { skill, luck, recent = [] } }: { summary: Summary }) {
  return (
    <div class="game-figures">
      <dl>
        <div>
          <dt class="eyebrow">{reviewText.skill}</dt> <dd>{shownSkill(skill)}</dd>
        </div>{" "}
        <div>
          <dt class="eyebrow">{reviewText.luck}</dt> <dd>{Math.round(luck)}</dd>
        </div>
      </dl>
      {recent.length > 2 && <Sparkline skills={recent} />}
    </div>
  );
}

export function MissedLink({ id, row }: { id: string; row: number }) {
  return (
    <a class="link-button small missed-link" href={`/puzzles/missed?game=${id}`}>
      {text.missed(row)}
    </a>
  );
}

function Read({ game, id }: { game: EndedGame; id: string }) {
  const summary = useSummary(game);
  if (!summary) return null;
  return (
    <>
      <Figures summary={summary} />
      {summary.missed_row && !summary.missed_solved && <MissedLink id={id} row={summary.missed_row} />}
    </>
  );
}

/** For a result that is not on a board: a room's, a race's, or one of the history. */
export function StoredFigures({ game }: { game: ApiGame }) {
  const ended = endedGameOf(game);
  return ended && <Read key={game.id} game={ended} id={game.id} />;
}

/** In one line, where two share the device. */
export function NamedFigures({ name, game }: { name: string; game: EndedGame }) {
  const summary = useSummary(game);
  if (!summary) return null;
  return (
    <p class="small">
      <strong translate={false}>{name}</strong>{" "}
      {reviewText.averages(shownSkill(summary.skill), Math.round(summary.luck))}
    </p>
  );
}
