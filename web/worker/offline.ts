import { clientsClaim } from "workbox-core";
import { addRoute, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;
/** Every file of the built page, and a fingerprint of them all; the build fills both in. */
declare const FILES: string[];
declare const VERSION: string;

// The server, or `pegwise site`, writes some pages itself, and puts their fingerprint here.
const WRITTEN_REVISION = "WRITTEN_REVISION";
// On a network that hardly answers, the saved page opens after this long.
const PATIENCE_MILLISECONDS = 2000;

/** The network comes first, so that every launch with a connection gets the newest version. */
async function openPage(request: Request, saved: string): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const tooSlow = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, null));
  const answer = await Promise.race([fresh.catch(() => null), tooSlow]);
  return answer && answer.status < 500 ? answer : ((await matchPrecache(saved)) ?? fresh);
}

/** Saves the built files and the `written` pages. `savedAt` names the one for an address, if that is the game's. */
export function workOffline(written: string[], savedAt: (url: URL) => string | undefined): void {
  // Every language is saved, so that Settings can change it offline.
  // An asset has its fingerprint in its name, so a new version fetches only those that changed.
  const built = FILES.filter((url) => !written.includes(url));
  precache(built.map((url) => ({ url, revision: url.startsWith("assets/") ? null : VERSION })));
  precache(written.map((url) => ({ url, revision: WRITTEN_REVISION })));
  registerRoute(
    ({ request, url }) => request.mode === "navigate" && savedAt(url) !== undefined,
    ({ request, url }) => openPage(request, savedAt(url) as string),
  );
  addRoute();
  void self.skipWaiting();
  clientsClaim();
}
