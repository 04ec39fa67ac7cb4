// A script of its own, small enough to run while the page's code is still on its way. It starts the download
// of the first texts, which would otherwise wait for that code.
import { browserLanguage, type Language, languageInAddress } from "../shared/i18n/languages";

/** The build fills it in. */
declare const FIRST_TEXTS: Record<Language, string>;

/** Only a newcomer is sure to have picked no language, and the others have their texts in the cache. */
function isNewcomer(): boolean {
  try {
    return localStorage.length === 0;
  } catch {
    return true;
  }
}

if (isNewcomer()) {
  const href = FIRST_TEXTS[languageInAddress(location) ?? browserLanguage()];
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}
