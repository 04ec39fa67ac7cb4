import type { ComponentChildren } from "preact";
import { ClueLegend } from "../../game/board/HowToPlay";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { HiddenPegs } from "../../shared/ui/Peg";
import { RoomFrame } from "./RoomMenu";
import { ownSeat, type Room } from "./room";
import { rulesInWords, schedule } from "./wording";

const text = textsOf("rooms");

function Company({ room }: { room: Room }) {
  // A large room tells its players of no arrival, so a count would fall behind.
  if (room.player_count > room.players.length) return <p class="card">{text.crowd}</p>;
  return (
    <section class="card stack">
      <h2>{text.players(room.player_count)}</h2>
      <ul class="room-names" aria-label={text.whoIsHere}>
        {room.players.map(({ id, name }) => (
          <li key={id} class={id === room.me ? "own" : undefined} translate={false}>
            {name}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Where a player waits for the first round, and can learn the game meanwhile. */
export function PlayerLobby({ room, children }: { room: Room; children?: ComponentChildren }) {
  return (
    <RoomFrame room={room} title={text.youAreIn}>
      {children}
      <section class="hero room-hero">
        <h2 class="own-name" translate={false}>
          {ownSeat(room)?.name}
        </h2>
        <HiddenPegs pegs={room.rules.pegs} />
        <p>{schedule(room)}</p>
        <p class="soft small">{rulesInWords(room)}</p>
      </section>
      <p class="soft room-waiting">{text.waitingForStart}</p>
      <div class="columns">
        <Company room={room} />
        <section class="card stack">
          <h2>{words.howToPlay}</h2>
          <ClueLegend board={room.rules} />
        </section>
      </div>
    </RoomFrame>
  );
}
