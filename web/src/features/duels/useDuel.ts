import { useRef, useState } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { usePolling } from "../../shared/api/polling";
import { Problem } from "../../shared/api/problems";
import { type Duel, withId } from "./duel";

// With the time of an answer, an opponent's move shows within 3 seconds.
const PAUSE_MILLISECONDS = 1500;

export interface LiveDuel {
  duel?: Duel;
  failure?: unknown;
  /** Asks again now, as after the player's own move. */
  refresh(): void;
}

/** A duel, kept up to date while the page is visible. The computer only moves when the player does. */
export function useDuel(id: string): LiveDuel {
  const [round, setRound] = useState(0);
  const [state, setState] = useState<Omit<LiveDuel, "refresh">>({});
  const latest = useRef<{ tag?: string; duel?: Duel; asked: number; heard: number }>({
    asked: 0,
    heard: 0,
  }).current;

  const ask = async () => {
    const turn = ++latest.asked;
    const exchange = api.GET("/api/v1/duels/{id}", {
      ...withId(id),
      headers: { "If-None-Match": latest.tag },
    });
    const response = await exchange.then(
      (answer) => answer.response,
      () => null,
    );
    try {
      const changed = response?.status === 304 ? null : await call(exchange);
      // A slow answer must not undo a later one.
      if (turn < latest.heard) return true;
      latest.heard = turn;
      if (changed) Object.assign(latest, { duel: changed, tag: response?.headers.get("ETag") ?? undefined });
      setState((before) => (changed || before.failure ? { duel: latest.duel } : before));
      return latest.duel?.opponent === "online" && latest.duel.status !== "expired";
    } catch (failure) {
      const final = failure instanceof Problem && failure.status !== 429;
      setState({ duel: final ? undefined : latest.duel, failure });
      return !final;
    }
  };
  usePolling(ask, PAUSE_MILLISECONDS, round);
  return { ...state, refresh: () => setRound((before) => before + 1) };
}
