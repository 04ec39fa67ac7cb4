import { effect } from "@preact/signals";
import { lastPlayer } from "../../shared/api/session";

/** Nothing is downloaded or asked until the page has learnt who its player is. */
export function followAlerts(): void {
  effect(() => {
    if (lastPlayer.value) import("./watch").catch(() => {});
  });
}
