import { useLayoutEffect, useRef } from "preact/hooks";
import { problemText } from "../../shared/api/problems";
import { readCode } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { DeadEnd } from "../../shared/shell/DeadEnd";
import { lazy } from "../../shared/shell/lazy";
import { navigate, type RouteProps } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { useAnnouncements } from "./announcements";
import { useCounting } from "./Clock";
import { Entrance } from "./Entrance";
import { GetReady } from "./GetReady";
import { PlayerLobby } from "./PlayerLobby";
import { RoundBoard } from "./RoundBoard";
import { useReminderOnLeaving } from "./RoundReminder";
import { RoundResult } from "./RoundResult";
import type { Room } from "./room";
import { useRoom } from "./useRoom";
import "./rooms.css";

const text = textsOf("rooms");

// Thirty phones need none of the projector.
const HostScreen = lazy(() => import("./host/HostScreen"));
const PlayersButton = lazy(async () => ({ default: (await import("./host/PlayersButton")).PlayersButton }));

const LONGEST_CODE = 32;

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
  // An empty code would name another route.
  const code = readCode(parameter, "room").slice(0, LONGEST_CODE) || "-";
  const { room, referee, coming, refusal, failure, reload, show } = useRoom(code);
  const playing = room?.status === "playing";
  const counting = useCounting({ starts_at: playing ? room.starts_at : null });
  const start = coming ?? (counting ? room : undefined);
  useAnnouncements(room, start, referee);
  useFollowHost(room);
  useReminderOnLeaving(room);

  if (refusal) return <Entrance code={code} refusal={refusal} enter={show} reload={reload} />;
  if (!room)
    return (
      <Screen title={modeNames.room} back="/room">
        {failure === undefined ? (
          <p class="soft loading">{words.loading}</p>
        ) : (
          <div class="card stack">
            <p role="alert">{problemText(failure)}</p>
            <button type="button" class="button" onClick={reload}>
              {words.retry}
            </button>
          </div>
        )}
      </Screen>
    );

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
  return <RoundResult room={room}>{trouble}</RoundResult>;
}
