import { effect, untracked } from "@preact/signals";
import { textsOf } from "../shared/i18n/texts";
import { storageTrouble } from "../shared/storage/persisted";
import { notify } from "../shared/ui/messages";

const text = textsOf("app");

export function reportStorageTrouble(): void {
  effect(() => {
    const trouble = storageTrouble.value;
    if (trouble) untracked(() => notify(text[trouble.kind]));
  });
}
