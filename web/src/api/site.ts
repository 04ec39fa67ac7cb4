import { signal } from "@preact/signals";
import { api, call } from "./client";
import { setServerClock } from "./serverClock";
import type { Schemas } from "./types";

/** What the host has set; `null` until the server has answered. */
export const site = signal<Schemas["Site"] | null>(null);

export async function loadSite(): Promise<void> {
  const answer = await call(api.GET("/api/v1/site")).catch(() => null);
  if (!answer) return;
  setServerClock(answer.now);
  site.value = answer;
}

/** An address that works for someone else, even when the host plays at localhost. */
export const sharedAddress = (path: string): string =>
  new URL(path, site.value?.share_url ?? location.origin).href;
