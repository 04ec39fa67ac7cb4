import { textsOf } from "../../../shared/i18n/texts";
import { Screen } from "../../../shared/shell/Screen";
import type { Room } from "../room";
import { roomName } from "../wording";
import { ManageRoom } from "./ManageRoom";
import { Sheet } from "./Sheet";

const text = textsOf("rooms");

/** A room that a moderator has closed. Its host keeps the sheet. */
export function Closed({ room }: { room: Room }) {
  return (
    <Screen title={roomName(room)} back="/room" tools={<ManageRoom />}>
      <p class="card" role="alert">
        {text.closed}
      </p>
      {room.round > 0 && <Sheet room={room} />}
    </Screen>
  );
}
