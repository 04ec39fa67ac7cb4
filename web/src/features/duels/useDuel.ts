import { useEffect, useMemo, useState } from "preact/hooks";
import { usePolling } from "../../shared/api/polling";
import { LiveDuel } from "./liveDuel";

// With the time of an answer, an opponent's move shows within 3 seconds.
const PAUSE_MILLISECONDS = 1500;

/** A duel and, once it has begun, its game's referee, kept up to date while the page is visible. */
export function useDuel(id: string) {
  const live = useMemo(() => new LiveDuel(id), [id]);
  const [round, setRound] = useState(0);
  const refresh = () => setRound((before) => before + 1);
  usePolling(live.poll, PAUSE_MILLISECONDS, round);

  const { duel, play } = live.reading.value ?? {};
  const referee = play?.referee;
  useEffect(() => referee?.attach({ justRead: true }), [referee]);

  const { behind } = live;
  useEffect(() => {
    if (behind) refresh();
  }, [behind, referee?.view.rows.length, referee?.view.status]);

  return { duel, referee, behind, failure: live.failure.value, refresh };
}
