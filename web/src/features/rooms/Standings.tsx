import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { ChallengeButton } from "../players/ChallengeButton";
import type { Room } from "./room";

const text = textsOf("rooms");

/** The players that the room has sent, by rank: all of a small room, or the first few and oneself. */
export function Standings({ room }: { room: Room }) {
  const ranked = [...room.players].sort((one, other) => (one.rank ?? Infinity) - (other.rank ?? Infinity));
  return (
    <ul class="card entries room-standings" aria-label={text.standings}>
      {ranked.map(({ id, handle, name, rank, points, round_points }) => (
        <li key={id} class="entry" aria-current={id === room.me || undefined}>
          <span class="room-rank" data-rank={points ? rank : undefined}>
            {points ? rank : "–"}
          </span>{" "}
          <strong class="grow" translate={false}>
            {name}
          </strong>{" "}
          {!!round_points && room.round > 1 && <span class="soft small">+{number(round_points)} </span>}
          <strong aria-hidden="true">{number(points ?? 0)}</strong>
          <span class="unseen">{words.points(points ?? 0)}</span>
          {handle && <ChallengeButton handle={handle} name={name} />}
        </li>
      ))}
    </ul>
  );
}
