import { shownLanguage } from "../i18n/texts";
import { site } from "./site";

/**
 * An address that works for someone else, even when the host plays at localhost. A chat asks for its preview
 * in no language, so `in` gives the sender's. The page ignores it: the reader keeps their own.
 */
export function sharedAddress(path: string): string {
  const address = new URL(path, site.value?.share_url ?? location.origin);
  if (shownLanguage.value !== "en") address.searchParams.set("in", shownLanguage.value);
  return address.href;
}
