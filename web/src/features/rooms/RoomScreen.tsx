import { useLayoutEffect, useRef } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { DeadEnd } from "../../shared/shell/DeadEnd";
import { lazy } from "../../shared/shell/lazy";
import { navigate, type RouteProps } from "../../shared/shell/navigation";
import { BoardLook, lookOf } from "../../shared/ui/look";
import { useWakeLock } from "../../shared/ui/useWakeLock";
import { useAnnouncements } from "./announcements";
import { useCounting } from "./Clock";
import { Entrance } from "./Entrance";
import { GetReady } from "./GetReady";
import { PlayerLobby } from "./PlayerLobby";
import { RoundBoard } from "./RoundBoard";
import { useRememberedRoom } from "./RoundReminder";
import { RoundResult } from "./RoundResult";
import { codeInAddress, PALETTE, type Room } from "./room";
import { Unread } from "./Unread";
import { useRoom } from "./useRoom";
import "./rooms.css";

const text = textsOf("rooms");

// Thirty phones need none of the projector.
const HostScreen = lazy(() => import("./host/HostScreen"));
const PlayersButton = lazy(async () => ({ default: (await import("./host/PlayersButton")).PlayersButton }));

/** Goes with the host when they play again. Whoever opens the old room later stays, and gets a link. */
function useFollowHost(room: Room | undefined): void {
  const wasLast = useRef(false);
  useLayoutEffect(() => {
    if (wasLast.current && room?.next && !room.hosting) navigate(`/room/${room.next}`, { replace: true });
    wasLast.current = room?.next === null;
  }, [room?.next]);
}

/** One room, as its host, a player or someone at its door sees it. */
export default function RoomScreen({ parameter }: RouteProps) {
  const code = codeInAddress(parameter);
  const { room: read, referee, coming, refusal, failure, reload, show } = useRoom(code);
  // A race is a room too, but has its own screen.
  const room = read?.race ? undefined : read;
  useLayoutEffect(() => {
    if (read?.race) navigate(`/race/${read.code}`, { replace: true });
  }, [read]);
  const playing = room?.status === "playing";
  const counting = useCounting({ starts_at: playing ? room.starts_at : null });
  const start = coming ?? (counting ? room : undefined);
  useAnnouncements(room, start, referee);
  useFollowHost(room);
  useWakeLock(room !== undefined && (room.hosting || room.status !== "finished"));
  useRememberedRoom(room);

  if (refusal) return <Entrance code={code} refusal={refusal} enter={show} reload={reload} />;
  if (!room) return <Unread title={modeNames.room} back="/room" failure={failure} reload={reload} />;

  const trouble = failure !== undefined && !referee?.unsent && (
    <p class="warning small" role="alert">
      {text.stale}
    </p>
  );
  if (start && room.me !== null)
    return (
      <GetReady room={room} start={start}>
        {trouble}
      </GetReady>
    );
  if (playing && referee)
    return (
      <RoundBoard
        key={room.game?.id}
        room={room}
        referee={referee}
        tools={room.hosting && <PlayersButton room={room} show={show} reload={reload} />}
      >
        {trouble}
      </RoundBoard>
    );
  if (room.hosting)
    return (
      <HostScreen room={room} show={show} reload={reload}>
        {trouble}
      </HostScreen>
    );
  if (room.closed && !room.round) return <DeadEnd title={modeNames.room} detail={text.closed} />;
  if (playing || room.status === "lobby") return <PlayerLobby room={room}>{trouble}</PlayerLobby>;
  return (
    <BoardLook.Provider value={lookOf(room.rules, PALETTE)}>
      <RoundResult room={room}>{trouble}</RoundResult>
    </BoardLook.Provider>
  );
}
