import type { ComponentChildren } from "preact";
import type { Schemas } from "../../shared/api/types";
import { number } from "../../shared/i18n/format";
import { regionName } from "../../shared/i18n/regions";
import { textsOf } from "../../shared/i18n/texts";
import { Avatar } from "../../shared/ui/Avatar";
import { ReportButton } from "../fairplay/ReportButton";
import { ChallengeButton } from "../players/ChallengeButton";
import { RunningScore } from "../players/RunningScore";
import "../../shared/ui/lists.css";
import "./ranks.css";

const profileText = textsOf("profile");
const text = textsOf("ranks");

interface Props {
  player: Pick<Schemas["Entry"], "nickname" | "avatar" | "region" | "is_me"> & { handle?: string };
  rank?: number;
  /** Others see this rank too, so it can have a medal. */
  listed?: boolean;
  /** Under the nickname, before the region. */
  note?: string;
  result?: ComponentChildren;
  /** Icon buttons at the end of the row, for what can be done about this player. */
  actions?: ComponentChildren;
}

const MEDALS = ["gold", "silver", "bronze"];

export const shownName = ({ nickname }: Pick<Props["player"], "nickname">): string =>
  nickname ?? profileText.guest;

/** A player in a leaderboard, or among a group's members. */
export function PlayerRow({ player, rank, listed, note, result, actions }: Props) {
  const notes = [player.is_me && text.you, note, player.region && regionName(player.region)].filter(Boolean);
  const handle = !player.is_me && player.handle;
  return (
    <li class="entry player-row" aria-current={player.is_me || undefined}>
      {rank !== undefined && (
        <span class={`rank ${(listed && MEDALS[rank - 1]) || ""}`}>
          <span class="unseen">{text.rank} </span>
          {number(rank)}
        </span>
      )}{" "}
      <Avatar avatar={player.avatar} name={player.nickname} />
      <span class="grow">
        <strong>
          <bdi translate={!player.nickname}>{shownName(player)}</bdi>
        </strong>{" "}
        <span class="soft small">{notes.join(" · ")}</span> {handle && <RunningScore handle={handle} />}
      </span>{" "}
      {result && <span class="entry-end">{result}</span>}
      <span class="player-actions">
        {handle && <ChallengeButton handle={handle} name={shownName(player)} />}
        {actions}
        {player.nickname && !player.is_me && <ReportButton about="player" nickname={player.nickname} />}
      </span>
    </li>
  );
}
