declare const self: ServiceWorkerGlobalScope;

/** As the server's courier words it. */
interface Message {
  title: string;
  body: string;
  path: string;
  lang: string;
  unseen: number | null;
}

async function show({ title, body, path, lang, unseen }: Message): Promise<void> {
  // By its tag, a message takes the place of an earlier one for the same screen, and of itself sent twice.
  // Without `renotify` it would do so in silence.
  const options = { body, lang, tag: path, renotify: true, icon: "/icons/icon-192.png" };
  await self.registration.showNotification(title, options);
  if (unseen) await self.navigator.setAppBadge?.(unseen).catch(() => {});
}

/** Only a window that shows that screen already, or the home screen, is taken: another may hold a live round. */
async function open(path: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window" });
  const [there, home] = [path, "/"].map((each) => windows.find(({ url }) => new URL(url).pathname === each));
  const chosen = there ?? (await home?.navigate(path).catch(() => null));
  await (chosen ? chosen.focus() : self.clients.openWindow(path));
}

/** The push service has replaced this device's address, perhaps with no page open. */
async function followNewAddress({
  oldSubscription,
  newSubscription,
}: PushSubscriptionChangeEvent): Promise<void> {
  const { pushManager } = self.registration;
  const renewed =
    newSubscription ?? (oldSubscription && (await pushManager.subscribe(oldSubscription.options)));
  if (!renewed) return;
  const { endpoint, keys } = renewed.toJSON();
  await fetch("/api/v1/me/push", {
    method: "PATCH",
    headers: { "X-Requested-With": "pegwise", "Content-Type": "application/json" },
    body: JSON.stringify({ endpoint, keys }),
  });
}

export function showPushMessages(): void {
  self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(followNewAddress(event)));
  self.addEventListener("push", (event) => {
    if (event.data) event.waitUntil(show(event.data.json()));
  });
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.tag));
  });
}
