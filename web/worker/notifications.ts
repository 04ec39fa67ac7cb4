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
  await self.registration.showNotification(title, { body, lang, tag: path, icon: "/icons/icon-192.png" });
  if (unseen) await self.navigator.setAppBadge?.(unseen).catch(() => {});
}

/** Only a window that shows that screen already, or the home screen, is taken: another may hold a live round. */
async function open(path: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window" });
  const [there, home] = [path, "/"].map((each) => windows.find(({ url }) => new URL(url).pathname === each));
  const chosen = there ?? (await home?.navigate(path).catch(() => null));
  await (chosen ? chosen.focus() : self.clients.openWindow(path));
}

export function showPushMessages(): void {
  self.addEventListener("push", (event) => {
    if (event.data) event.waitUntil(show(event.data.json()));
  });
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.tag));
  });
}
