import { signal } from "@preact/signals";
import { api } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import type { Alert } from "./unseen";

export type Reading = Schemas["Alerts"];

/** The server's last word: `undefined` until it has answered, and `null` if it knows no player here. */
export const reading = signal<Reading | null | undefined>(undefined);

/** For a set's alert, `duel` is the set's id. */
export type Cause = { kind: Alert["kind"] | Schemas["SetAlert"]["kind"]; duel: string };

/** What this tab has shown. An alert may come after its cause was seen, and a report of it may be lost. */
const shown = signal<Cause[]>([]);

export const wasSeen = ({ kind, duel }: Cause): boolean =>
  shown.value.some((cause) => cause.kind === kind && cause.duel === duel);

export function see(causes: Cause[]): void {
  const fresh = causes.filter((cause) => !wasSeen(cause));
  if (fresh.length) shown.value = [...shown.value, ...fresh];
}

export function forgetReading(): void {
  reading.value = undefined;
  shown.value = [];
}

/** Not through `call`: a read in the background is no occasion to tell a player that their session has ended. */
export async function fetchAlerts(): Promise<Reading | null> {
  const { data, response } = await api.GET("/api/v1/me/alerts");
  if (data?.items) return data;
  if (response.status === 401 || response.status === 403) return null;
  throw new Error(response.statusText);
}

export const reportSeen = (seen: { id: string }[]): Promise<boolean> =>
  api.POST("/api/v1/me/alerts/seen", { body: { ids: seen.map(({ id }) => id) } }).then(
    ({ response }) => response.ok,
    () => false,
  );
