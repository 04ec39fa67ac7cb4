import { api, call } from "../api/client";
import type { Schemas } from "../api/types";
import { useAnswer } from "../api/useAnswer";
import { duration, number } from "../i18n/format";
import { words } from "../i18n/words";
import { PlayerRow } from "./PlayerRow";
import { boardQuery, type Selection } from "./selection";
import { groupProblems, text } from "./texts";

interface Props extends Selection {
  /** A day of an earlier week or challenge than the current one. */
  day?: string;
}

function Result({ entry: { points, tries, seconds } }: { entry: Schemas["Entry"] }) {
  if (tries === null) {
    return (
      <strong>
        <span aria-hidden="true">{number(points)}</span>
        <span class="unseen">{words.points(points)}</span>
      </strong>
    );
  }
  return (
    <>
      <strong>{words.tries(tries)}</strong> <span class="soft small">{duration((seconds ?? 0) * 1000)}</span>
    </>
  );
}

function Unranked({ board, day }: Props) {
  if (board !== "daily" || day)
    return <p class="soft">{board === "daily" ? text.notCrackedThen : text.offBoard}</p>;
  return (
    <p>
      <a href="/play/daily-challenge">{text.notCracked}</a>
    </p>
  );
}

export function Leaderboard(props: Props) {
  const { scope, group, day } = props;
  const { board, period } = boardQuery(props.board);
  const query = { scope, period, day, group: scope === "group" ? group : undefined };
  const { data, waiting } = useAnswer(
    () => call(api.GET("/api/v1/leaderboards/{board}", { params: { path: { board }, query } })),
    JSON.stringify([board, query]),
    groupProblems,
  );
  if (!data) return <>{waiting}</>;
  const { items, me, players } = data;
  // A viewer who is beyond the top, or has no nickname, is not among the items.
  const rows =
    me && !items.some((entry) => entry.is_me) ? [...items, me].sort((a, b) => a.rank - b.rank) : items;
  return (
    <>
      {!me && <Unranked {...props} />}
      {rows.length > 0 && (
        <ol class="card entries leaderboard" aria-label={text.board}>
          {rows.map((entry) => (
            <PlayerRow player={entry} rank={entry.rank} result={<Result entry={entry} />} />
          ))}
        </ol>
      )}
      <p class="soft small">
        {players ? `${text.players(players)}.` : text.empty} {board === "daily" && text.dailyOrder}
      </p>
    </>
  );
}
