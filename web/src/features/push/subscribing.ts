import { api, call, callAsPlayer } from "../../shared/api/client";
import { lastPlayer } from "../../shared/api/session";
import { language } from "../../shared/i18n/language";
import { loadMe } from "../../shared/session/me";
import { obstacle } from "./obstacles";
import { asked, NO_WISHES, type Wishes } from "./wishes";

const PATIENCE_MILLISECONDS = 15_000;

/** Why the browser gave no subscription. */
export type Refusal = "notAllowed" | "noService";

/** `null` if the host has turned push off. */
export const readServerKey = async (): Promise<string | null> =>
  (await call(api.GET("/api/v1/push-key"))).key;

export const currentWishes = (): Wishes =>
  asked.value && asked.value.player === lastPlayer.value?.id ? asked.value : NO_WISHES;

const bytesOf = (key: string) =>
  Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

async function subscribeWith(key: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const [applicationServerKey, earlier] = [bytesOf(key), await pushManager.getSubscription()];
  // A server that starts afresh at the same address has another key.
  if (
    earlier &&
    String(new Uint8Array(earlier.options.applicationServerKey ?? [])) !== String(applicationServerKey)
  )
    await earlier.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** A browser whose push service is out of reach may never answer. */
const browserSubscription = (key: string): Promise<PushSubscription | null> =>
  Promise.race([
    subscribeWith(key).catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, null)),
  ]);

function tellServer(subscription: PushSubscription, { duels, hour }: Wishes) {
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  return api.PUT("/api/v1/me/push", {
    body: {
      endpoint: subscription.endpoint,
      keys: { p256dh, auth },
      language: language.peek(),
      duels,
      reminder_hour: hour,
      time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    },
  });
}

/** Nothing more reaches this device, and what did is taken off its screen. */
async function leaveService(): Promise<void> {
  asked.value = null;
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await registration?.getNotifications()) ?? []) shown.close();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** Call it straight from a tap: only then does a browser ask for the permission. */
export async function changeWishes(key: string, { duels, hour }: Wishes): Promise<Refusal | undefined> {
  if (!duels && hour === null) {
    await call(api.DELETE("/api/v1/me/push"));
    return void (await leaveService().catch(() => {}));
  }
  if ((await Notification.requestPermission()) !== "granted") return "notAllowed";
  const subscription = await browserSubscription(key);
  if (!subscription) return "noService";
  await callAsPlayer(() => tellServer(subscription, { duels, hour }));
  const player = await loadMe();
  asked.value = player && { player: player.id, duels, hour };
}

/** Tells the server of a new session, language, time zone or address. It asks for no permission. */
export async function renew(): Promise<void> {
  const wishes = currentWishes();
  if (wishes === NO_WISHES || obstacle() || Notification.permission !== "granted") return leaveService();
  const key = await readServerKey();
  const subscription = key && (await browserSubscription(key));
  // Not through `call`: this is no occasion to tell a player that their session has ended.
  if (subscription && wishes === currentWishes()) await tellServer(subscription, wishes);
}
