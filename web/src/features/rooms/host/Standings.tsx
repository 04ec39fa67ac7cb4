import { number } from "../../../shared/i18n/format";
import { textsOf } from "../../../shared/i18n/texts";
import type { RoomPlayer } from "../room";

const text = textsOf("reveal");

/** Everyone by rank, with what the last round added. Those who don't fit are a scroll away. */
export function Standings({ players }: { players: RoomPlayer[] }) {
  const ranked = [...players].sort((one, other) => (one.rank ?? 0) - (other.rank ?? 0));
  return (
    <section class="card host-standings">
      <h2>{text.standings}</h2>
      <ol aria-label={text.standings} tabIndex={0}>
        {ranked.map(({ id, name, rank, points, round_points }) => (
          <li key={id}>
            <span class="standing-rank" data-rank={points ? rank : undefined}>
              {rank}
            </span>{" "}
            <span class="standing-name" translate={false}>
              {name}
            </span>{" "}
            <span class="standing-gain">{round_points ? `+${number(round_points)}` : ""}</span>{" "}
            <strong>
              {number(points ?? 0)}
              <span class="unseen"> {text.pointsUnit(points ?? 0)}</span>
            </strong>
          </li>
        ))}
      </ol>
    </section>
  );
}
