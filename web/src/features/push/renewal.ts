import { computed, effect, untracked } from "@preact/signals";
import { lastPlayer, session } from "../../shared/api/session";
import { language } from "../../shared/i18n/language";
import { asked } from "./wishes";

const playerId = computed(() => lastPlayer.value?.id);

/** The server ties push messages to a session, so the device says again what it wants when that changes. */
export function keepPushRenewed(): void {
  effect(() => {
    void [playerId.value, session.value, language.value];
    if (untracked(() => asked.value)) import("./subscribing").then(({ renew }) => renew()).catch(() => {});
  });
}
