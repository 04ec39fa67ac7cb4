import { effect } from "@preact/signals";
import * as v from "valibot";
import { answerListeners } from "../../shared/api/client";
import { serverNow } from "../../shared/api/serverClock";
import { loadSite, site } from "../../shared/api/site";
import { me, refreshMe } from "../../shared/session/me";
import { persisted } from "../../shared/storage/persisted";

/** The player's Pass as last known, so that it holds offline; `null` where the host gives it to everyone. */
export const pass = persisted(
  "pass",
  v.nullable(v.object({ held: v.boolean(), until: v.nullable(v.string()) })),
  null,
);

/** Whether the Pass is required, and this player has none. */
export function passLocked(): boolean {
  const known = pass.value;
  return known !== null && (!known.held || (known.until !== null && Date.parse(known.until) <= serverNow()));
}

export function followPass(): void {
  addEventListener("online", loadSite);
  // A Pass can end while a page is open. Knowing it turns that page into the offer, with its voucher field.
  answerListeners.push(({ status }, route) => {
    if (status === 403 && route !== "/api/v1/me" && pass.value?.held) void refreshMe();
  });
  effect(() => {
    const [host, player] = [site.value, me.value];
    if (!host) return;
    if (!host.pass_required) pass.value = null;
    else if (player === undefined) void refreshMe();
    else pass.value = { held: player?.has_pass ?? false, until: player?.pass_until ?? null };
  });
}
