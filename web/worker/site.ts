import { languages } from "../src/shared/i18n/languages";
import { SITE_TEXT_PAGES } from "../src/shared/shell/addresses";
import { workOffline } from "./offline";

const FOLDER = new URL(".", location.href).pathname;
const PAGES = [
  "index.html",
  ...SITE_TEXT_PAGES.flatMap((name) => languages.map((code) => `${name}-${code}.html`)),
];

/** Other pages may lie in or under the site's folder, and are left alone. Some hosts drop the ".html". */
function savedAt({ pathname }: URL): string | undefined {
  const name = pathname.slice(FOLDER.length) || "index.html";
  return PAGES.find((page) => page === name || page === `${name}.html`);
}

workOffline(PAGES, savedAt);
