import { api, call } from "../../shared/api/client";
import { problemText } from "../../shared/api/problems";
import type { Schemas } from "../../shared/api/types";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { TriesChart } from "../../shared/ui/TriesChart";
import { summaryFacts } from "./summaryFacts";
import type { DailyGame } from "./today";
import "./everyone.css";

const text = textsOf("pastDailies");

/** The percentage of the other players who took more tries, or lost; 0 for a game that was lost. */
function aheadOf({ players, wins_by_tries }: Schemas["Summary"], { status, rows }: DailyGame): number {
  const asGood = wins_by_tries.slice(0, rows.length).reduce((sum, wins) => sum + wins, 0);
  return status === "won" && players > 1 ? Math.floor((100 * (players - asGood)) / (players - 1)) : 0;
}

function AmongGroups({ game: { id, mode, day } }: { game: DailyGame }) {
  const read = () =>
    call(api.GET("/api/v1/dailies/{mode}/{day}/groups", { params: { path: { mode, day } } }));
  const { data } = useAnswer(read, id);
  if (!data?.items.length) return null;
  return (
    <ul class="among-groups small" aria-label={text.groups}>
      {data.items.map(({ code, name, others, beaten, level }) => (
        <li>
          <a href={`/groups/${code}`} translate={false}>
            {name}
          </a>{" "}
          <span class="soft">
            {others ? text.among(beaten, level, others - beaten - level) : text.firstInGroup}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** `own` is the player's finished game, if they played that day. */
export function Summary({ summary, own }: { summary: Schemas["Summary"]; own?: DailyGame }) {
  const { players, wins, wins_by_tries } = summary;
  const ahead = own && aheadOf(summary, own);
  const column = own && (own.status === "won" ? own.rows.length : wins_by_tries.length + 1);
  return (
    <>
      <p class="small">
        <strong>{text.everyone}</strong>{" "}
        {[...summaryFacts(summary), ...(ahead ? [text.aheadOf(ahead)] : [])].map((fact) => (
          <span class="soft"> {fact}</span>
        ))}
      </p>
      <TriesChart label={text.chart} wins={wins_by_tries} losses={players - wins} own={column} />
    </>
  );
}

/** How everyone did on the day of this finished game. */
export default function EveryoneDid({ game }: { game: DailyGame }) {
  const path = { mode: game.mode, day: game.day };
  const read = () => call(api.GET("/api/v1/dailies/{mode}/{day}", { params: { path } }));
  const { data, failure } = useAnswer(read, game.id);
  return (
    <>
      <section class="everyone" aria-label={text.everyone}>
        {data?.summary ? (
          <Summary summary={data.summary} own={game} />
        ) : (
          <p class="soft small">{failure ? problemText(failure) : words.loading}</p>
        )}
      </section>
      <AmongGroups game={game} />
    </>
  );
}
