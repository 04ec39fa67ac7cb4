import { computed, effect, untracked } from "@preact/signals";
import { lastPlayer, session, sessionEnded } from "../api/session";
import { Connection } from "./connection";
import type { Listener } from "./listener";

/** One screen stops listening a moment before the next starts. */
const LINGER_MILLISECONDS = 2000;

const listeners = new Set<Listener>();
const bystanders = new Set<Listener>();
/** Changes when the cookie does, in this tab or in another. */
const player = computed(() => `${session.value} ${lastPlayer.value?.id} ${sessionEnded.value}`);
let connection: Connection | undefined;
let lingering: ReturnType<typeof setTimeout>;

const everyone: Listener = {
  hear(event) {
    for (const listener of [...listeners, ...bystanders]) listener.hear(event);
  },
  connected(up) {
    for (const listener of [...listeners, ...bystanders]) listener.connected(up);
  },
};

/** Drops the connection, which may have died unseen or be another player's, and opens one if it is needed. */
function renew(): void {
  connection?.close();
  const needed = listeners.size > 0 && !document.hidden && !sessionEnded.peek();
  connection = needed ? new Connection(everyone) : undefined;
}

/** Shares the page's one stream with `listener`, until `leaving` is aborted. */
export function listen(listener: Listener, leaving: AbortSignal): void {
  if (leaving.aborted) return;
  clearTimeout(lingering);
  listeners.add(listener);
  leaving.addEventListener("abort", () => {
    listeners.delete(listener);
    if (!listeners.size) lingering = setTimeout(renew, LINGER_MILLISECONDS);
  });
  if (!connection) renew();
  else if (connection.up) listener.connected(true);
}

/** Lets `listener` hear whichever stream others need, without holding one open. */
export function overhear(listener: Listener): void {
  bystanders.add(listener);
  if (connection?.up) listener.connected(true);
}

document.addEventListener("visibilitychange", renew);
addEventListener("online", renew);
addEventListener("offline", renew);
effect(() => {
  void player.value;
  untracked(renew);
});
