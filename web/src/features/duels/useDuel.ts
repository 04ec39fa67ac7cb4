import { useEffect, useMemo } from "preact/hooks";
import { useLive } from "../../shared/live/useLive";
import { LiveDuel } from "./liveDuel";

// Without the stream, an opponent's move shows within 3 seconds.
const POLL_MILLISECONDS = 1500;

/** A duel and, once it has begun, its game's referee, kept up to date while the page is visible. */
export function useDuel(id: string) {
  const live = useMemo(() => new LiveDuel(id), [id]);
  const refresh = useLive({ event: "duel", subject: id, read: live.update, pollEvery: POLL_MILLISECONDS });

  const { duel, play } = live.reading.value ?? {};
  const referee = play?.referee;
  useEffect(() => referee?.attach({ justRead: true }), [referee]);

  const { behind } = live;
  useEffect(() => {
    if (behind) refresh();
  }, [behind, referee?.view.rows.length, referee?.view.status]);

  return { duel, referee, behind, failure: live.refusal.value ?? live.failure.value, refresh };
}
