import { textsOf } from "../../../shared/i18n/texts";
import { Screen } from "../../../shared/shell/Screen";
import { type Room, spacedCode } from "../room";
import { Sheet } from "./Sheet";

const text = textsOf("rooms");

/** A room that a moderator has closed. Its host keeps the sheet. */
export function Closed({ room }: { room: Room }) {
  return (
    <Screen title={text.named(spacedCode(room.code))} back="/room">
      <p class="card" role="alert">
        {text.closed}
      </p>
      {room.round > 0 && <Sheet code={room.code} />}
    </Screen>
  );
}
