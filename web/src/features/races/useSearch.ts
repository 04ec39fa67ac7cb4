import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isRefusal } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";
import { monotonicNow, serverNow, setServerClock } from "../../shared/api/serverClock";
import { useLive } from "../../shared/live/useLive";
import { navigate } from "../../shared/shell/navigation";
import { askForComputer, askForRival, leaveNow, leaveQueue, type Waiting } from "./queue";

/** Each request may pair, a little wider than the last. */
const ASK_MILLISECONDS = 2000;
/** Long enough to send a friend the link. Whoever comes back later no longer expects a race. */
const AWAY_MILLISECONDS = 120_000;

interface State {
  waiting?: Waiting;
  /** Why the last request did not leave the player in the queue. */
  failure?: unknown;
  /** When the server will hear another, if it has said. */
  retryAt?: string;
}

/** Keeps the player in the queue while the component is on a visible page, and opens the race that comes of it. */
export function useSearch(after: string | null, onLapse: () => void) {
  const [state, setState] = useState<State>({});
  const search = useRef({ over: false, askedAt: monotonicNow(), after }).current;

  const take = (waiting: Waiting) => {
    if (search.over) return;
    setServerClock(waiting.now);
    if (!waiting.room) return setState({ waiting });
    search.over = true;
    navigate(`/race/${waiting.room}`, { replace: true });
  };

  const ask = async (): Promise<void> => {
    if (search.over) return;
    if (monotonicNow() - search.askedAt > AWAY_MILLISECONDS) return onLapse();
    search.askedAt = monotonicNow();
    if (state.retryAt && serverNow() < Date.parse(state.retryAt)) return;
    try {
      take(await askForRival(search.after));
    } catch (failure) {
      if (search.after && isRefusal(failure, "unknown_room")) {
        search.after = null;
        return ask();
      }
      const seconds = failure instanceof Problem && failure.secondsToWait;
      setState({
        failure,
        retryAt: seconds ? new Date(serverNow() + seconds * 1000).toISOString() : undefined,
      });
    }
  };

  const refused = state.failure instanceof Problem && !state.retryAt;
  const retry = useLive({
    event: "race",
    subject: null,
    read: ask,
    pollEvery: AWAY_MILLISECONDS / 2,
  });
  useEffect(() => {
    if (refused) return;
    const asking = setInterval(retry, ASK_MILLISECONDS);
    return () => clearInterval(asking);
  }, [refused]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const leave = () => search.over || leaveQueue();
    addEventListener("pagehide", () => search.over || leaveNow(), listening);
    document.addEventListener("visibilitychange", () => document.hidden && leave(), listening);
    return () => {
      listening.abort();
      leave();
      search.over = true;
    };
  }, []);

  return { ...state, refused, retry, raceComputer: () => askForComputer().then(take) };
}
