import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { persisted } from "../storage/persisted";
import { browserLanguage, type Language, languageInAddress, languages } from "./languages";

export type LanguageChoice = Language | "auto";

/** Any string, so that a later release's language is left as it is. */
export const storedPick = persisted("language", v.string(), "auto");

export const pickedLanguage = computed(() => languages.find((code) => code === storedPick.value));

/** A link's language, which stands in front of the player's own pick for this visit. */
export const linked = signal<Language | null>(null);

/** What Settings shows as picked. */
export const languageChoice = computed<LanguageChoice>(() => linked.value ?? pickedLanguage.value ?? "auto");

export const language = computed<Language>(() => linked.value ?? pickedLanguage.value ?? browserLanguage());

/** Keeps the pick, and drops `?lang=` so that a reload can't undo it. */
export function pickLanguage(picked: LanguageChoice): void {
  batch(() => {
    storedPick.value = picked;
    linked.value = null;
  });
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

/** `?lang=` picks for a visitor who has picked none. Whoever shared the link can't overrule a pick for good. */
export function adoptLanguageFromAddress(): void {
  const asked = languageInAddress(location);
  if (!asked) return;
  if (pickedLanguage.value) linked.value = asked;
  else pickLanguage(asked);
}
