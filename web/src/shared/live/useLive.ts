import { useCallback, useEffect, useRef } from "preact/hooks";
import { type Following, follow, type Watch } from "./follow";

/**
 * Calls `read` now, on each matching event, on every connection and on each return to view; never two at
 * once. It polls only while the stream is down. Gives a function that asks for another read.
 */
export function useLive(watch: Watch): () => void {
  const latest = useRef(watch);
  latest.current = watch;
  const following = useRef<Following | null>(null);
  useEffect(() => {
    following.current = follow(() => latest.current);
    return following.current.stop;
  }, [watch.event, watch.subject]);
  useEffect(() => following.current?.pace(), [watch.pollEvery]);
  return useCallback(() => following.current?.refresh(), []);
}
