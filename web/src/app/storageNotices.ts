import { effect, untracked } from "@preact/signals";
import { storageTrouble } from "../storage/persisted";
import { notify } from "../ui/messages";
import { text } from "./texts";

export function reportStorageTrouble(): void {
  effect(() => {
    const trouble = storageTrouble.value;
    if (trouble) untracked(() => notify(text[trouble.kind]));
  });
}
