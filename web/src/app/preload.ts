// A script of its own, small enough to run while the page's code is still on its way. It starts the download
// of the first texts, which would otherwise wait for that code.
import { DEFAULT_LANGUAGE, firstOffered, tagInAddress } from "../shared/i18n/tags";

/** Their address in each language; the build fills it in. */
declare const FIRST_TEXTS: Record<string, string>;

/** Only a newcomer is sure to have picked no language, and the others have their texts in the cache. */
function isNewcomer(): boolean {
  try {
    return localStorage.length === 0;
  } catch {
    return true;
  }
}

if (isNewcomer()) {
  const files = FIRST_TEXTS;
  const language = firstOffered(Object.keys(files), [tagInAddress(location), ...navigator.languages]);
  const href = files[language ?? DEFAULT_LANGUAGE];
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}
