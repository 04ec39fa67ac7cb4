// The text pages read well without this script. It adds what only the browser knows: the player's settings.
import "./pages.css";
import { language } from "../../i18n/language";
import { followAppearance } from "../../settings/appearance";
import { changeSetting, setting } from "../../settings/settings";

const root = document.documentElement;
const served = root.lang === "fr" ? "fr" : "en";

function followLanguage(): void {
  if (served === language.value) return;
  const address = new URL(location.href);
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // Going back to an old address, or reloading it, is no new pick.
  if (address.searchParams.has("lang")) {
    if (arrival?.type === "navigate") changeSetting("language", served);
  } else if (setting("language") !== "auto") {
    address.searchParams.set("lang", language.value);
    location.replace(address);
  }
}

/** Whatever depends on the palette carries its value for each, in `data-earth` and `data-vivid`. */
function imposePalette(): void {
  const palette = setting("palette");
  if (palette === "auto") return;
  for (const element of document.querySelectorAll<HTMLElement>(`[data-${palette}]`)) {
    const value = element.dataset[palette] ?? "";
    if (element.matches(".peg")) element.setAttribute("class", value);
    else if (element.hasAttribute("aria-label")) element.setAttribute("aria-label", value);
    else element.textContent = value;
  }
}

followLanguage();
followAppearance();
root.lang = served;
addEventListener("DOMContentLoaded", imposePalette);
