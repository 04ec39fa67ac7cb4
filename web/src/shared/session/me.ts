import { batch, effect, signal, untracked } from "@preact/signals";
import { api, call, isSignedOut } from "../api/client";
import { beginSession, lastPlayer, session, sessionEnded } from "../api/session";
import type { Schemas } from "../api/types";

export type Me = Schemas["Me"];

/** The player at this browser: `null` if there is none yet, `undefined` until the server has said. */
export const me = signal<Me | null | undefined>(undefined);

/** What the rest of the page does about a change of player. */
export interface PlayerWatcher {
  /** This tab has signed in or out, or deleted its player. Who plays next is not known yet. */
  onSwitch(): void;
  /** The last player is gone, and what this browser kept of theirs must go too. */
  onGone(): void;
  /** Another tab has changed the player: tabs share one cookie. */
  onReplaced(): void;
}

let watcher: PlayerWatcher | undefined;
let changes = 0;
let switching = false;
/** The id of the player whom the screens are for. */
let known: number | undefined;

export function setMe(player: Me | null): void {
  changes++;
  // A page that has just opened has read nothing of the last player's.
  if (player && me.peek() === undefined && !session.peek()) known = player.id;
  batch(() => {
    me.value = player;
    // Whoever was signed out may sign in again, and then finds their boards as they left them.
    if (!player && sessionEnded.value) return;
    const last = lastPlayer.value;
    if (last && last.id !== player?.id) watcher?.onGone();
    lastPlayer.value = player && { id: player.id, level: player.level, pupil: player.pupil?.name };
    if (sessionEnded.value) beginSession();
  });
}

/** Reads something that says who the player is, or `null` if there is none. It makes no guest. */
export async function readWithMe<T>(read: Promise<T>, playerIn: (answer: T) => Me): Promise<T | null> {
  const changesBefore = changes;
  const answer = await read.catch((error) => {
    if (isSignedOut(error)) return null;
    throw error;
  });
  if (changes === changesBefore) setMe(answer && playerIn(answer));
  return answer;
}

export const loadMe = (): Promise<Me | null> => readWithMe(call(api.GET("/api/v1/me")), (player) => player);

/** For where the last known player will do while the server is away. */
export const refreshMe = (): Promise<unknown> => loadMe().catch(() => {});

/** After signing in or out, or a deletion: nothing of another player's games stays in this browser. */
export async function changePlayer(): Promise<void> {
  switching = true;
  watcher?.onSwitch();
  // Whoever was signed out may be back, and then keeps their boards.
  const back = sessionEnded.value && lastPlayer.value && (await loadMe().catch(() => null));
  if (!back) {
    batch(() => {
      watcher?.onGone();
      beginSession();
      setMe(null);
    });
    await refreshMe();
  }
  switching = false;
}

/** For app/, once, before any request. */
export function watchPlayer(given: PlayerWatcher): void {
  watcher = given;
  effect(() => {
    const [before, stored] = [known, lastPlayer.value?.id];
    known = stored;
    if (before === undefined || before === stored || switching) return;
    // A refusal that came just before the other tab's news was of that same change.
    untracked(beginSession);
    // Storage may only have been cleared, so the server has the last word.
    untracked(loadMe).then(
      (player) => player?.id !== before && !sessionEnded.value && given.onReplaced(),
      () => {},
    );
  });
  document.addEventListener("visibilitychange", () => document.hidden || !sessionEnded.value || refreshMe());
}
