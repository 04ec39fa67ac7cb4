import { range } from "../../rules/board";
import type { Schemas } from "../../shared/api/types";
import { locale, number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { TriesChart } from "../../shared/ui/TriesChart";

const text = textsOf("profile");

const FEWEST_COLUMNS = 8;

export function Statistics({ stats }: { stats: Schemas["Stats"] }) {
  const figures: [string, number | string][] = [
    [text.played, stats.played],
    [text.wins, stats.wins],
    [text.winRate, stats.win_rate.toLocaleString(locale(), { style: "percent" })],
    [text.points, stats.points],
    [text.bestScore, stats.best_score],
    [text.averageTries, stats.average_tries ?? "–"],
    [text.streak, stats.streak],
    [text.dailyStreak, stats.daily_streak],
    [text.duelWins, stats.duel_wins],
    [text.bestStreak, stats.best_streak],
    [text.bestDailyStreak, stats.best_daily_streak],
    [text.hardWins, stats.hard_computer_wins],
  ];
  const wins = range(Math.max(FEWEST_COLUMNS, stats.wins_by_tries.length)).map(
    (index) => stats.wins_by_tries[index] ?? 0,
  );
  return (
    <section class="card stack" aria-label={text.statistics}>
      <h2>{text.statistics}</h2>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div>
            <dt class="soft">{name}</dt>
            <dd>{typeof value === "number" ? number(value) : value}</dd>
          </div>
        ))}
      </dl>
      {stats.wins > 0 && (
        <>
          <h3>{text.chart}</h3>
          <TriesChart label={text.chart} wins={wins} />
        </>
      )}
      <p class="soft small">{text.counted}</p>
    </section>
  );
}
