import { effect } from "@preact/signals";
import { problemText } from "../shared/api/problems";
import { language } from "../shared/i18n/language";
import { showLanguage, shownLanguage } from "../shared/i18n/texts";
import { notify } from "../shared/ui/messages";

/** Follows a pick made here or in another tab. If its texts can't be had, the page stays as it is. */
export function followLanguage(): void {
  effect(() => {
    document.documentElement.lang = shownLanguage.value;
  });
  effect(() => {
    if (language.value !== shownLanguage.value)
      showLanguage().catch((failure) => notify(problemText(failure)));
  });
}
