import { api, call } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import { useAnswer } from "../../shared/api/useAnswer";
import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { Invitation } from "./Invitation";
import { RankedList } from "./RankedList";
import type { Selection } from "./selection";

const groupProblems = textsOf("groupProblems");
const ranksText = textsOf("ranks");
const text = textsOf("rating");

function Unranked({ unranked, provisional_for }: Schemas["RatingLeaderboard"]) {
  if (!unranked) return null;
  if (unranked === "off_boards") return <p class="soft">{ranksText.barred}</p>;
  const why = unranked === "provisional" ? text.racesToRank(provisional_for) : text.inactive;
  return <Invitation why={why} href="/race" action={text.race} />;
}

function Rating({ rating }: Schemas["RatingEntry"]) {
  return (
    <strong>
      <span class="unseen">{text.short} </span>
      {number(rating)}
    </strong>
  );
}

export function RatingLeaderboard({ scope, group }: Pick<Selection, "scope" | "group">) {
  const query = { scope, group: scope === "group" ? group : undefined };
  const { data, waiting } = useAnswer(
    () => call(api.GET("/api/v1/leaderboards/rating", { params: { query } })),
    JSON.stringify(query),
    groupProblems,
  );
  if (!data) return <>{waiting}</>;
  const { items, me, players } = data;
  const nobody = me ? ranksText.nobodyElse : ranksText.empty;
  return (
    <>
      <Unranked {...data} />
      <RankedList
        items={items}
        me={me}
        isListed={({ nickname }) => !!nickname}
        result={(entry) => <Rating {...entry} />}
      />
      <p class="soft small">
        {players ? `${ranksText.players(players)}.` : nobody} {text.whoIsListed}
      </p>
    </>
  );
}
