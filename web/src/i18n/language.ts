import { computed } from "@preact/signals";
import { changeSetting, setting } from "../settings/settings";

export type Language = "en" | "fr";

function spoken(tag: string | null): Language | undefined {
  const base = tag?.trim().slice(0, 2).toLowerCase();
  return base === "en" || base === "fr" ? base : undefined;
}

export const language = computed<Language>(() => {
  const picked = setting("language");
  return picked !== "auto" ? picked : (globalThis.navigator?.languages?.map(spoken).find(Boolean) ?? "en");
});

/** Takes `?lang=` as the player's pick, then drops it so that a reload can't undo a later pick. */
export function adoptLanguageFromAddress(): void {
  const address = new URL(location.href);
  const asked = spoken(address.searchParams.get("lang"));
  if (!asked) return;
  changeSetting("language", asked);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}
