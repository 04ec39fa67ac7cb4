import { useEffect } from "preact/hooks";
import { useIsWithin } from "../rooms/Clock";
import { useRoom } from "../rooms/useRoom";

const OVERDUE_MILLISECONDS = 1000;

/** A room that is also read when time alone changes it: at a call-off, and at each of the computer's rows. */
export function useRace(code: string) {
  const live = useRoom(code);
  const readAt = live.room?.race?.read_at;
  const due = useIsWithin(0, readAt);
  useEffect(() => {
    if (!due) return;
    live.reload();
    const asking = setInterval(live.reload, OVERDUE_MILLISECONDS);
    return () => clearInterval(asking);
  }, [due, readAt]);
  return live;
}
