import { Settings2 } from "lucide";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { Icon } from "../../../shared/ui/Icon";
import type { Room } from "../room";
import { rulesInWords, schedule } from "../wording";
import { ManageRoom } from "./ManageRoom";
import { Names } from "./Names";
import { openPlayer, Players } from "./Players";
import { Projector } from "./Projector";
import { openSettings } from "./Settings";
import { StartRound } from "./StartRound";
import { WayIn } from "./WayIn";
import "./lobby.css";

const text = textsOf("projector");

/** Beyond this many, the names take the room under the QR code too. */
const CROWD = 60;

export function Lobby({ room }: { room: Room }) {
  const plan = [text.here(room.player_count), schedule(room)];
  const options = [rulesInWords(room), !room.shows_ranking && text.rankingHidden];
  return (
    <Projector
      title={text.lobby}
      subtitle={room.title ?? undefined}
      tool={<ManageRoom />}
      note={
        <p>
          <strong>{plan.join(" · ")}</strong>{" "}
          <span class="soft foot-detail">{options.filter(Boolean).join(" · ")}</span>
        </p>
      }
      buttons={
        <>
          <button type="button" class="button" onClick={openSettings}>
            <Icon of={Settings2} />
            {words.settings}
          </button>
          <Players />
          <StartRound room={room} />
        </>
      }
    >
      <div class={room.player_count > CROWD ? "host-lobby crowded" : "host-lobby"}>
        <WayIn room={room} />
        <Names players={room.players} onPick={openPlayer} />
      </div>
    </Projector>
  );
}
