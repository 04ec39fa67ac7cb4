import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { api, call, isSignedOut } from "../api/client";
import type { Schemas } from "../api/types";
import { forget, persisted, storedNames } from "../storage/persisted";

export type Me = Schemas["Me"];

/** The player at this browser: `null` if there is none yet, `undefined` until the server has said. */
export const me = signal<Me | null | undefined>(undefined);

/** Who was here last, for the home screen's first paint and to notice a change of player. */
export const lastPlayer = persisted(
  "player",
  v.nullable(v.object({ id: v.number(), level: v.number() })),
  null,
);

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
    const last = lastPlayer.value;
    if (last && last.id !== player?.id) forgetServerGames();
    lastPlayer.value = player && { id: player.id, level: player.level };
    me.value = player;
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
  setMe(null);
  return refreshMe();
}
