import { effect, signal, untracked } from "@preact/signals";
import { isFinal } from "../../game/referees/serverReferee";
import { RetryTimer } from "../../shared/api/retryTimer";
import { sessionEnded } from "../../shared/api/session";
import { loadMe } from "../../shared/session/me";
import { place } from "../../shared/shell/navigation";
import { offlineGames } from "./offlineGames";
import type { OutboxKind } from "./outboxKind";
import { solvedMissedWins } from "./solvedMissedWins";
import { unsentRows } from "./unsentRows";

// Sends all that the page has promised to send, from any screen and after any restart. Each item is kept in
// storage until the server has answered it, and the server takes it once however often it comes.

const KINDS: OutboxKind[] = [unsentRows, offlineGames, solvedMissedWins];

/** True from a failed attempt until the next one that succeeds. */
export const outboxIsStuck = signal(false);

const retries = new RetryTimer(() => void flushOutbox());
let flushing: Promise<void> | null = null;

const nextKind = () => (sessionEnded.value ? undefined : KINDS.find((kind) => kind.waits()));

async function sendAll(): Promise<void> {
  try {
    // The cookie may be someone else's by now.
    await loadMe();
    for (let kind = nextKind(); kind; kind = nextKind()) await kind.sendNext();
    retries.stop();
    outboxIsStuck.value = false;
  } catch (error) {
    outboxIsStuck.value = true;
    // A refusal, as of a suspended player, waits for the next screen.
    if (!isFinal(error)) retries.after(error);
  }
  flushing = null;
}

export const outboxWaits = (): boolean => KINDS.some((kind) => kind.waits());

/** Sends what waits for the player who is here, or joins the sending under way. */
export async function flushOutbox(): Promise<void> {
  if (nextKind()) flushing ??= sendAll();
  await flushing;
}

export function startOutbox(): void {
  addEventListener("online", flushOutbox);
  document.addEventListener("visibilitychange", flushOutbox);
  effect(() => {
    // Rows are not watched: another tab's would be sent twice. They wait here once their board is left.
    void [place.value, sessionEnded.value, offlineGames.waits(), solvedMissedWins.waits()];
    void untracked(flushOutbox);
  });
}
