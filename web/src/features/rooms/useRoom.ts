import { useEffect, useMemo, useState } from "preact/hooks";
import { sessionEnded } from "../../shared/api/session";
import { useLive } from "../../shared/live/useLive";
import { useIsWithin } from "./Clock";
import { LiveRoom } from "./liveRoom";
import type { Room } from "./room";
import { runsOutAt } from "./room";

const POLL_MILLISECONDS = 1500;

export type Start = Pick<Room, "round" | "starts_at">;

/** Any read ends a round whose time is up. The host asks at once; players wait, as its event may spare them. */
function useReadAtTheEnd(room: Room | undefined, reload: () => void): void {
  const overdue = useIsWithin(0, room?.status === "playing" ? runsOutAt(room) : null);
  useEffect(() => {
    if (!overdue) return;
    if (room?.hosting) reload();
    const asking = setInterval(reload, POLL_MILLISECONDS * (0.5 + Math.random()));
    return () => clearInterval(asking);
  }, [overdue]);
}

/** A room and the referee of the player's game in it, kept up to date while the page is visible. */
export function useRoom(code: string) {
  const live = useMemo(() => new LiveRoom(code), [code]);
  const [heard, setHeard] = useState<Start & { code: string }>();
  const reload = useLive({
    event: "room",
    subject: code,
    read: live.update,
    pollEvery: POLL_MILLISECONDS,
    onEvent({ status, round, starts_at }) {
      if (status === "playing") setHeard({ code, round: Number(round), starts_at: String(starts_at) });
    },
  });
  const { room, referee } = live.reading.value ?? {};
  const refusal = live.refusal.value;
  useReadAtTheEnd(room, reload);
  useEffect(() => {
    if (refusal?.code === "session_ended" && !sessionEnded.value) reload();
  }, [sessionEnded.value]);

  return {
    room,
    referee,
    /** A round that an event has told of, and no read yet. */
    coming: room && heard?.code === code && heard.round > room.round ? heard : undefined,
    refusal,
    failure: live.failure.value,
    reload,
    /** Takes the answer to a change. */
    show(changed: Room): void {
      live.show(changed);
      reload();
    },
  };
}
