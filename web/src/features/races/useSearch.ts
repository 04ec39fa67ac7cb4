import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, call, callAsPlayer, isRefusal, PAGE_HEADERS } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";
import { monotonicNow, serverNow, setServerClock } from "../../shared/api/serverClock";
import type { Schemas } from "../../shared/api/types";
import { useLive } from "../../shared/live/useLive";
import { navigate } from "../../shared/shell/navigation";
import { withCode } from "../rooms/room";

type Waiting = Schemas["Waiting"];

let last: Promise<unknown> = Promise.resolve();

/** One request at a time: one that was overtaken by its own withdrawal would leave a ghost in the queue. */
function inTurn<T>(request: () => Promise<T>): Promise<T> {
  const answer = last.then(request);
  last = answer.catch(() => {});
  return answer;
}

/** Each joins the queue, or stays in it. */
export const askForAnyone = (): Promise<Waiting> => callAsPlayer(() => api.POST("/api/v1/races/queue"));

export const askForFriend = (invite: string): Promise<Waiting> =>
  callAsPlayer(() => api.POST("/api/v1/races/invites/{code}/queue", withCode(invite)));

/** That race's rival comes first. If it is not the player's, anyone will do. */
export function askingAgain(race: string): () => Promise<Waiting> {
  let known = true;
  return async () => {
    if (!known) return askForAnyone();
    return callAsPlayer(() => api.POST("/api/v1/races/{code}/again", withCode(race))).catch((failure) => {
      known = !isRefusal(failure, "unknown_room");
      return known ? Promise.reject(failure) : askForAnyone();
    });
  };
}

const askForComputer = (): Promise<Waiting> => inTurn(() => call(api.POST("/api/v1/races/computer")));

/** Goes out even from a tab that is closing. If it is lost, the server forgets the player by itself. */
const leaveNow = (): Promise<unknown> =>
  fetch("/api/v1/races/queue", {
    method: "DELETE",
    headers: PAGE_HEADERS,
    keepalive: true,
    signal: AbortSignal.timeout(5000),
  }).catch(() => {});

const leaveQueue = (): Promise<unknown> => inTurn(leaveNow);

/** Each request may pair, a little wider than the last. */
const ASK_MILLISECONDS = 2000;
/** Whoever comes back later than this no longer expects a race with a stranger. */
const AWAY_MILLISECONDS = 120_000;

interface State {
  waiting?: Waiting;
  /** Why the last request did not leave the player in the queue. */
  failure?: unknown;
  /** When the server will hear another, if it has said. */
  retryAt?: string;
}

/** Keeps the player in the queue while the component is on a visible page, and opens the race that comes of it. */
export function useSearch(request: () => Promise<Waiting>, onLapse?: () => void) {
  const [state, setState] = useState<State>({});
  const search = useRef({ over: false, askedAt: monotonicNow(), request }).current;

  const take = (waiting: Waiting) => {
    if (search.over) return;
    setServerClock(waiting.now);
    if (!waiting.room) return setState({ waiting });
    search.over = true;
    navigate(`/race/${waiting.room}`, { replace: true });
  };

  const ask = async (): Promise<void> => {
    if (search.over) return;
    if (onLapse && monotonicNow() - search.askedAt > AWAY_MILLISECONDS) return onLapse();
    search.askedAt = monotonicNow();
    if (state.retryAt && serverNow() < Date.parse(state.retryAt)) return;
    try {
      take(await inTurn(search.request));
    } catch (failure) {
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
