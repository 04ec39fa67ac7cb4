import { Settings2 } from "lucide";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { Icon } from "../../../shared/ui/Icon";
import type { Room } from "../room";
import { rulesInWords, schedule } from "../wording";
import { ManageRoom } from "./ManageRoom";
import { openPlayer, Players } from "./Players";
import { Projector } from "./Projector";
import { openSettings } from "./Settings";
import { StartRound } from "./StartRound";
import { WayIn } from "./WayIn";
import "./lobby.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSize } from "./useSize";

const playersText = textsOf("roomPlayers");
const text = textsOf("projector");

/** In em of the screen's text, from a handful of names to a full room. */
const SCALES = [1.6, 1.35, 1.15, 1, 0.9, 0.8, 0.73, 0.68];

/** The names in the lobby, as large as lets them all show. */
function Names({ room: { players, missing }, onPick }: { room: Room; onPick(id: number): void }) {
  const list = useRef<HTMLUListElement>(null);
  const size = useSize(list);
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const fits = (scale: number) => {
      box.style.setProperty("--scale", String(scale));
      return box.scrollHeight <= box.clientHeight;
    };
    box.classList.remove("shortened");
    box.classList.toggle("shortened", !SCALES.some(fits));
  }, [players, size]);
  return (
    <ul ref={list} class="lobby-names" aria-label={text.players}>
      {players.map(({ id, name }) => (
        <li key={id}>
          <button type="button" translate={false} onClick={() => onPick(id)}>
            {name}
          </button>
        </li>
      ))}
      {missing.map(({ id, name }) => (
        <li key={id} class="missing soft">
          <span translate={false}>{name}</span> <span class="unseen">{playersText.missing}</span>
        </li>
      ))}
      {players.length + missing.length === 0 && <li class="soft">{text.nobodyYet}</li>}
    </ul>
  );
}

/** Beyond this many, the names take the room under the QR code too. */
const CROWD = 60;

export function Lobby({ room }: { room: Room }) {
  const plan = [
    text.here(room.player_count),
    room.missing.length > 0 && text.missing(room.missing.length),
    schedule(room),
  ].filter(Boolean);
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
      <div class={room.player_count + room.missing.length > CROWD ? "host-lobby crowded" : "host-lobby"}>
        <WayIn room={room} />
        <Names room={room} onPick={openPlayer} />
      </div>
    </Projector>
  );
}
