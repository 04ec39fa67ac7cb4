import { effect, untracked } from "@preact/signals";
import { language } from "../shared/i18n/language";
import { showLanguage, shownLanguage, textsOf } from "../shared/i18n/texts";
import { storageTrouble } from "../shared/storage/keys";
import { notify } from "../shared/ui/messages";

const text = textsOf("app");

export function reportStorageTrouble(): void {
  effect(() => {
    const trouble = storageTrouble.value;
    if (trouble) untracked(() => notify(text[trouble.kind]));
  });
}

/** Follows a pick made here or in another tab. If its texts can't be had, the page stays as it is. */
export function followLanguage(): void {
  effect(() => {
    if (language.value !== shownLanguage.value) showLanguage().catch(() => notify(text.failedDetail));
  });
}
