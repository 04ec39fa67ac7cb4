import { browserLanguage, languageInAddress, languages } from "../src/shared/i18n/languages";
import { TEXT_PAGES } from "../src/shared/shell/addresses";
import { showPushMessages } from "./notifications";
import { workOffline } from "./offline";

const TEXT_PATHS = TEXT_PAGES.map((name) => `/${name}`);
const NOT_THE_PAGE = /^\/(api|admin|embed|healthz|metrics|static)\b/;

function savedAt(url: URL): string | undefined {
  const path = url.pathname.replace(/\/$/, "");
  if (TEXT_PATHS.includes(path)) return `${path}?lang=${languageInAddress(url) ?? browserLanguage()}`;
  return NOT_THE_PAGE.test(path) ? undefined : "/index.html";
}

workOffline(
  TEXT_PATHS.flatMap((page) => languages.map((language) => `${page}?lang=${language}`)),
  savedAt,
);
showPushMessages();
