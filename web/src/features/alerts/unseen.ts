import { effect, signal } from "@preact/signals";
import { lastPlayer } from "../../shared/api/session";
import type { Schemas } from "../../shared/api/types";

export type Alert = Schemas["Alert"];

/** What the player has not seen, newest first. */
export const alerts = signal<Alert[]>([]);

/** Nothing is downloaded or asked until the page has learnt who its player is. */
export function followAlerts(): void {
  effect(() => {
    if (lastPlayer.value) import("./watch").catch(() => {});
  });
}
