import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { textsOf } from "../../../shared/i18n/texts";
import { Screen } from "../../../shared/shell/Screen";
import { BoardLook, codeName, lookOf } from "../../../shared/ui/look";
import { announce } from "../../../shared/ui/messages";
import { LAST_SECONDS, useIsWithin } from "../Clock";
import { PALETTE, type Room, runsOutAt } from "../room";
import { roomName } from "../wording";
import { Finale } from "./Finale";
import { type HostProps, useHosted } from "./hosted";
import { Lobby } from "./Lobby";
import { ManageRoom } from "./ManageRoom";
import { Trouble } from "./Projector";
import { Reveal } from "./Reveal";
import { Round } from "./Round";
import { Sheet } from "./Sheet";

const boardText = textsOf("board");
const news = textsOf("roomNews");
const text = textsOf("projector");
const roomsText = textsOf("rooms");

/** A room that a moderator has closed. Its host keeps the sheet. */
function Closed({ room }: { room: Room }) {
  return (
    <Screen title={roomName(room)} back="/room" tools={<ManageRoom />}>
      <p class="card" role="alert">
        {roomsText.closed}
      </p>
      {room.round > 0 && <Sheet room={room} />}
    </Screen>
  );
}

const PODIUM = "#podium";

/** Tells a screen reader of each phase, and of no tick or clue. A host who plays hears what players do. */
function usePhaseNews(room: Room): void {
  const playing = room.status === "playing";
  const nearEnd = useIsWithin(
    LAST_SECONDS,
    playing && Number(room.seconds) > LAST_SECONDS ? runsOutAt(room) : null,
  );
  useEffect(() => {
    if (room.me !== null || room.round === 0) return;
    if (playing)
      return announce(nearEnd ? news.lastSeconds(LAST_SECONDS) : news.begun(room.round, room.seconds));
    const secret = `${boardText.secretWas} ${codeName(lookOf(room.rules, PALETTE), room.secret ?? "")}.`;
    announce(`${news.roundOver(room.round)} ${secret} ${text.cracked(room.cracked, room.round_players)}.`);
  }, [room.round, playing, nearEnd]);
}

/** A new phase takes away the button that led to it, so its heading takes the focus. */
function useFocusKept(phase: string): void {
  useEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector("h1")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [phase]);
}

/** Whether the podium is up. The address remembers it over a reload. */
function usePodium(): [boolean, (shown: boolean) => void] {
  const [shown, setShown] = useState(location.hash === PODIUM);
  const show = (wanted: boolean) => {
    history.replaceState(history.state, "", location.pathname + (wanted ? PODIUM : ""));
    setShown(wanted);
  };
  return [shown, show];
}

export default function HostScreen({ children, ...props }: HostProps & { children?: ComponentChildren }) {
  useHosted(props);
  return (
    <Trouble.Provider value={children}>
      <BoardLook.Provider value={lookOf(props.room.rules, PALETTE)}>
        <Phase room={props.room} />
      </BoardLook.Provider>
    </Trouble.Provider>
  );
}

function Phase({ room }: { room: Room }) {
  const [podium, showPodium] = usePodium();
  usePhaseNews(room);
  useFocusKept(`${room.status} ${room.round} ${podium}`);
  if (room.closed) return <Closed room={room} />;
  if (room.status === "lobby") return <Lobby room={room} />;
  if (room.status === "playing") return <Round key={room.round} room={room} />;
  if (room.status === "finished" && podium)
    return <Finale room={room} onLastRound={() => showPodium(false)} />;
  return <Reveal key={room.round} room={room} onPodium={() => showPodium(true)} />;
}
