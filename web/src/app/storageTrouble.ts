import { effect, untracked } from "@preact/signals";
import { storageTrouble } from "../shared/storage/persisted";
import { notify } from "../shared/ui/messages";
import { text } from "./texts";

export function reportStorageTrouble(): void {
  effect(() => {
    const trouble = storageTrouble.value;
    if (trouble) untracked(() => notify(text[trouble.kind]));
  });
}
