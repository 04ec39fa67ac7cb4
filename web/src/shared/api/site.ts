import { signal } from "@preact/signals";
import { api, call } from "./client";
import { settingClock } from "./serverClock";
import type { Schemas } from "./types";

/** What the host has set; `null` until the server has answered. */
export const site = signal<Schemas["Site"] | null>(null);

export async function readSite(): Promise<Schemas["Site"]> {
  const answer = await settingClock(call(api.GET("/api/v1/site")));
  site.value = answer;
  return answer;
}

export const loadSite = (): Promise<unknown> => readSite().catch(() => {});
