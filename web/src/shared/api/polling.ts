import { useEffect } from "preact/hooks";

/**
 * Calls `ask` now, then again after each pause while the page is visible, and at once when the page or
 * the network comes back. `ask` answers false once there is nothing more to wait for.
 */
export function usePolling(ask: () => Promise<unknown>, pause: number, subject: unknown = null): void {
  useEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const poll = async () => {
      clearTimeout(timer);
      if (document.hidden) return;
      const again = await ask().catch(() => true);
      clearTimeout(timer);
      if (again !== false && !listening.signal.aborted) timer = setTimeout(poll, pause);
    };
    addEventListener("online", poll, listening);
    document.addEventListener("visibilitychange", poll, listening);
    void poll();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [pause, subject]);
}
