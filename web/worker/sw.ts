import { clientsClaim } from "workbox-core";
import { addRoute, matchPrecache, precache } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { browserLanguage, languageInAddress, languages } from "../src/shared/i18n/languages";
import { TEXT_PAGES } from "../src/shared/shell/addresses";
import { showPushMessages } from "./notifications";

declare const self: ServiceWorkerGlobalScope;
/** Every file of the built page, and a fingerprint of them all; the build fills both in. */
declare const FILES: string[];
declare const VERSION: string;

const TEXT_PATHS = TEXT_PAGES.map((name) => `/${name}`);
// The server writes those pages, and puts their fingerprint here as it sends this script.
const TEXT_PAGES_REVISION = "TEXT_PAGES_REVISION";
// On a network that hardly answers, the saved page opens after this long.
const PATIENCE_MILLISECONDS = 2000;

const pages = TEXT_PATHS.flatMap((page) => languages.map((language) => `${page}?lang=${language}`));

// Every language is saved, so that Settings can change it offline.
// A file under /assets has its fingerprint in its name, so a new version fetches only those that changed.
precache(FILES.map((url) => ({ url, revision: url.startsWith("/assets/") ? null : VERSION })));
precache(pages.map((url) => ({ url, revision: TEXT_PAGES_REVISION })));

function savedPage(url: URL): Promise<Response | undefined> {
  const path = url.pathname.replace(/\/$/, "");
  if (!TEXT_PATHS.includes(path)) return matchPrecache("/index.html");
  return matchPrecache(`${path}?lang=${languageInAddress(url) ?? browserLanguage()}`);
}

/** The network comes first, so that every launch with a connection gets the newest version. */
async function openPage({ request, url }: { request: Request; url: URL }): Promise<Response> {
  const fresh = fetch(request);
  const tooSlow = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, null));
  const answer = await Promise.race([fresh.catch(() => null), tooSlow]);
  return answer && answer.status < 500 ? answer : ((await savedPage(url)) ?? fresh);
}

registerRoute(new NavigationRoute(openPage, { denylist: [/^\/(api|admin|healthz|metrics|static)\b/] }));
addRoute();
showPushMessages();

void self.skipWaiting();
clientsClaim();
