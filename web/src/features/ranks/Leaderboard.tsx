import { api, call } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import { useAnswer } from "../../shared/api/useAnswer";
import { duration, number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { gameOf } from "../dailies/today";
import { RankedList } from "./RankedList";
import { leaderboardQuery, type Selection } from "./selection";

const groupProblems = textsOf("groupProblems");
const text = textsOf("ranks");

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

/** Why the viewer has no rank, and the way to one while there is one. */
function Unranked({ leaderboard, day, barred }: Props & { barred: boolean }) {
  if (barred) return <p class="soft">{text.barred}</p>;
  const daily = leaderboard === "daily";
  if (day || (daily && (gameOf("daily-challenge")?.status ?? "playing") !== "playing"))
    return <p class="soft">{daily ? text.noRankThatDay : text.noRankThatWeek}</p>;
  return (
    <p>
      <a href={daily ? "/play/daily-challenge" : "/play/solo"}>{daily ? text.notCracked : text.noPoints}</a>
    </p>
  );
}

export function Leaderboard(props: Props) {
  const { scope, group, day } = props;
  const { board, period } = leaderboardQuery(props.leaderboard);
  const query = { scope, period, day, group: scope === "group" ? group : undefined };
  const { data, waiting } = useAnswer(
    () => call(api.GET("/api/v1/leaderboards/{board}", { params: { path: { board }, query } })),
    JSON.stringify([board, query]),
    groupProblems,
  );
  if (!data) return <>{waiting}</>;
  const { items, players } = data;
  // To be first of nobody, with nothing, is no rank.
  const me = players || data.me?.points ? data.me : null;
  const nobody = me ? text.nobodyElse : day ? text.nobodyThen : text.empty;
  return (
    <>
      {!me && <Unranked {...props} barred={data.off_boards} />}
      <RankedList
        items={items}
        me={me}
        isListed={({ nickname, points }) => !!nickname && points > 0}
        result={(entry) => <Result entry={entry} />}
      />
      <p class="soft small">
        {players ? `${text.players(players)}.` : nobody} {props.leaderboard === "daily" && text.dailyOrder}
      </p>
    </>
  );
}
