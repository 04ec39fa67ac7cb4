import { computed, signal } from "@preact/signals";
import { changeSetting, type Settings, setting } from "../preferences/settings";

export type Language = "en" | "fr";

function spoken(tag: string | null): Language | undefined {
  const base = tag?.trim().slice(0, 2).toLowerCase();
  return base === "en" || base === "fr" ? base : undefined;
}

/** A link's language, which stands in front of the player's own pick for this visit. */
const linked = signal<Language | null>(null);

/** What Settings shows as picked. */
export const languageChoice = computed(() => linked.value ?? setting("language"));

export const language = computed<Language>(() => {
  const picked = languageChoice.value;
  return picked !== "auto" ? picked : (globalThis.navigator?.languages?.map(spoken).find(Boolean) ?? "en");
});

export const languageInAddress = () => spoken(new URL(location.href).searchParams.get("lang"));

/** Keeps the pick, and drops `?lang=` so that a reload can't undo it. */
export function pickLanguage(picked: Settings["language"]): void {
  changeSetting("language", picked);
  linked.value = null;
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

/** `?lang=` picks for a visitor who has picked none. Whoever shared the link can't overrule a pick for good. */
export function adoptLanguageFromAddress(): void {
  const asked = languageInAddress();
  if (!asked) return;
  if (setting("language") === "auto") pickLanguage(asked);
  else linked.value = asked;
}
