import { batch, signal } from "@preact/signals";
import { api, call, isSignedOut } from "../api/client";
import { beginSession, lastPlayer, sessionEnded } from "../api/session";
import type { Schemas } from "../api/types";
import { forget, storedNames } from "../storage/persisted";

export type Me = Schemas["Me"];

/** The player at this browser: `null` if there is none yet, `undefined` until the server has said. */
export const me = signal<Me | null | undefined>(undefined);

export { lastPlayer };

let changes = 0;

function forgetServerGames(): void {
  for (const name of storedNames("server.")) {
    forget(name);
    forget(name.replace("server.", "draft."));
  }
}

export function setMe(player: Me | null): void {
  changes++;
  batch(() => {
    me.value = player;
    // Whoever was signed out may sign in again, and then finds their boards as they left them.
    if (!player && sessionEnded.value) return;
    const last = lastPlayer.value;
    if (last && last.id !== player?.id) forgetServerGames();
    lastPlayer.value = player && { id: player.id, level: player.level };
  });
}

/** Asks who the player is. It makes no guest. */
export async function loadMe(): Promise<Me | null> {
  const changesBefore = changes;
  const player = await call(api.GET("/api/v1/me")).catch((error) => {
    if (isSignedOut(error)) return null;
    throw error;
  });
  if (changes === changesBefore) setMe(player);
  return player;
}

/** For where the last known player will do while the server is away. */
export const refreshMe = (): Promise<unknown> => loadMe().catch(() => {});

/** After signing in or out, or a deletion: nothing of the last player's games stays in this browser. */
export function changePlayer(): Promise<unknown> {
  forgetServerGames();
  beginSession();
  setMe(null);
  return refreshMe();
}
