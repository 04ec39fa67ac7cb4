import { signal } from "@preact/signals";
import { reloadAtNextScreen } from "../../shared/shell/navigation";

// Leaves a slow network to the first moves before the rest of the app is fetched.
const QUIET_START_MILLISECONDS = 1000;

/** The browser's offer to install the app, where it makes one. */
export const installOffer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);

/** Whether the app is saved on this device. */
export const readyOffline = signal(false);

async function register(workers: ServiceWorkerContainer): Promise<void> {
  await workers.register(`${import.meta.env.BASE_URL}sw.js`);
  // An installed app can stay open for weeks, so it looks for a new version each time it is resumed.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) workers.ready.then((registration) => registration.update()).catch(() => {});
  });
}

/** Saves the app on the device. Plain http has no service worker, and plays online without one. */
export function keepForOffline(): void {
  addEventListener("beforeinstallprompt", (offer) => {
    installOffer.value = offer as typeof installOffer.value;
  });
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  readyOffline.value = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (readyOffline.value) reloadAtNextScreen();
    readyOffline.value = true;
  });
  setTimeout(() => register(workers).catch(() => {}), QUIET_START_MILLISECONDS);
}
