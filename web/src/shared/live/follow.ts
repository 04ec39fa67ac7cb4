import { RetryTimer } from "../api/retryTimer";
import type { Listener, LiveEvent } from "./listener";

export interface Watch {
  event: "room" | "duel" | "race";
  /** The room's code or the duel's id; `null` for any. */
  subject: string | null;
  /** Rejects to be tried again, and answers false once there is nothing more to wait for. */
  read(): Promise<unknown>;
  /** Milliseconds between reads while the stream is down. */
  pollEvery: number;
  /** Hears a matching event's fields before the read that it causes. */
  onEvent?(fields: LiveEvent["fields"]): void;
}

export interface Following {
  /** Reads now, or after the read under way. It also takes up a watch that `read` had ended. */
  refresh(): void;
  /** Takes up a new `pollEvery`. */
  pace(): void;
  stop(): void;
}

/** Keeps something read while the page is visible. `watch` is asked each time, so it may change. */
export function follow(watch: () => Watch): Following {
  const stopping = new AbortController();
  const retry = new RetryTimer(refresh);
  let poll: ReturnType<typeof setTimeout>;
  let listening: AbortController | undefined;
  let [up, reading, again, more] = [false, false, false, true];

  const listener: Listener = {
    hear({ name, fields }) {
      const { event, subject, onEvent } = watch();
      if (name !== event || (subject !== null && subject !== (fields.code ?? fields.id))) return;
      onEvent?.(fields);
      refresh();
    },
    connected(isUp) {
      up = isUp;
      refresh();
    },
  };

  function join(): void {
    if (listening || stopping.signal.aborted) return;
    listening = new AbortController();
    const { signal } = listening;
    // The stream stays out of the first download. If it can't be had, polling goes on.
    import("./stream").then(
      ({ listen }) => listen(listener, signal),
      () => {},
    );
  }

  function leave(): void {
    listening?.abort();
    [listening, up] = [undefined, false];
  }

  function refresh(): void {
    again = true;
    if (!reading) void read();
  }

  async function read(): Promise<void> {
    clearTimeout(poll);
    if (document.hidden || stopping.signal.aborted) return;
    [reading, again, more] = [true, false, true];
    try {
      more = (await watch().read()) !== false;
      retry.stop();
      if (more) join();
      else leave();
    } catch (failure) {
      if (up) retry.after(failure);
    }
    reading = false;
    if (again) void read();
    else pace();
  }

  function pace(): void {
    clearTimeout(poll);
    if (more && !up && !reading) poll = setTimeout(refresh, watch().pollEvery);
  }

  addEventListener("online", refresh, stopping);
  document.addEventListener("visibilitychange", refresh, stopping);
  refresh();
  return {
    refresh,
    pace,
    stop() {
      stopping.abort();
      leave();
    },
  };
}
