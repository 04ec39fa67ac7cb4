import { textsOf } from "../../shared/i18n/texts";
import type { Room } from "./room";

const text = textsOf("rooms");

/** The way to the room that everyone has moved to, or else what the player is waiting for. */
export function NextRoom({ room, otherwise }: { room: Room; otherwise: string }) {
  return room.next ? (
    <a class="button primary" href={`/room/${room.next}`}>
      {text.toNextRoom}
    </a>
  ) : (
    <p class="soft room-waiting">{otherwise}</p>
  );
}
