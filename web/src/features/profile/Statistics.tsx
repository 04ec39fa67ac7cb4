import { range } from "../../rules/board";
import type { Schemas } from "../../shared/api/types";
import { locale, number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { type Figure, Figures } from "../../shared/ui/Figures";
import { TriesChart } from "../../shared/ui/TriesChart";

const text = textsOf("profile");

const FEWEST_COLUMNS = 8;

export function Statistics({ stats }: { stats: Schemas["Stats"] }) {
  const all: [number | null, string, string?][] = [
    [stats.played, text.played],
    [stats.wins, text.wins],
    [stats.win_rate, text.winRate, stats.win_rate.toLocaleString(locale(), { style: "percent" })],
    [stats.points, text.points],
    [stats.best_score, text.bestScore],
    [stats.average_tries, text.averageTries],
    [stats.streak, text.streak],
    [stats.daily_streak, text.dailyStreak],
    [stats.duel_wins, text.duelWins],
    [stats.best_streak, text.bestStreak],
    [stats.best_daily_streak, text.bestDailyStreak],
    [stats.hard_computer_wins, text.hardWins],
  ];
  const figures = (filled: boolean) =>
    all
      .filter(([value]) => Boolean(value) === filled)
      .map(([value, name, written]): Figure => [written ?? (value === null ? "–" : number(value)), name]);
  const wins = range(Math.max(FEWEST_COLUMNS, stats.wins_by_tries.length)).map(
    (index) => stats.wins_by_tries[index] ?? 0,
  );
  return (
    <section class="card stack" aria-label={text.statistics}>
      <h2>{text.statistics}</h2>
      <Figures of={figures(true)} />
      {stats.wins > 0 && (
        <>
          <h3>{text.chart}</h3>
          <TriesChart label={text.chart} wins={wins} />
        </>
      )}
      {figures(false).length > 0 && (
        <details class="folded">
          <summary>{text.stillEmpty}</summary>
          <Figures of={figures(false)} />
        </details>
      )}
      <p class="soft small">{text.counted}</p>
    </section>
  );
}
