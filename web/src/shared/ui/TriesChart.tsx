import { number } from "../i18n/format";
import { textsOf } from "../i18n/texts";
import { words } from "../i18n/words";
import "./chart.css";

const text = textsOf("triesChart");

interface Props {
  label: string;
  /** Wins on try 1, on try 2… */
  wins: number[];
  /** Adds a last column, X. */
  losses?: number;
  /** The column that holds the player's own game, counted from 1. */
  own?: number;
}

export function TriesChart({ label, wins, losses, own }: Props) {
  const columns = wins.map((games, index) => ({ games, mark: `${index + 1}`, what: words.tries(index + 1) }));
  if (losses !== undefined) columns.push({ games: losses, mark: "X", what: text.lost });
  const most = Math.max(1, ...columns.map(({ games }) => games));
  return (
    <ol class="tries-chart" aria-label={label}>
      {columns.map(({ games, mark, what }, index) => (
        <li class={index + 1 === own ? "own" : undefined} style={{ "--share": games / most }}>
          <span aria-hidden="true">{games > 0 && text.short(games)}</span>
          <span class="bar" />
          <b aria-hidden="true">{mark}</b>
          <span class="unseen">
            {text.column(what, number(games))}
            {index + 1 === own && `, ${text.yours}`}
          </span>
        </li>
      ))}
    </ol>
  );
}
