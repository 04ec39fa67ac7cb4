import { number } from "../i18n/format";
import { translate } from "../i18n/translate";
import { words } from "../i18n/words";
import "./chart.css";

const text = translate(
  { column: (what: string, games: string) => `${what}: ${games}`, lost: "Not cracked", yours: "like you" },
  { column: (what, games) => `${what} : ${games}`, lost: "Non trouvé", yours: "comme vous" },
);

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
  const short = new Intl.NumberFormat("en", { notation: "compact" });
  return (
    <ol class="tries-chart" aria-label={label}>
      {columns.map(({ games, mark, what }, index) => (
        <li class={index + 1 === own ? "own" : undefined} style={{ "--share": games / most }}>
          <span aria-hidden="true">{games > 0 && short.format(games)}</span>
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
