// The text pages read well without this script. It adds what only the browser knows: the player's settings.
import "./pages.css";
import { language, languageInAddress } from "../../shared/i18n/language";
import { changeSetting, setting } from "../../shared/preferences/settings";
import { followAppearance } from "../../shared/ui/appearance";

const root = document.documentElement;
const served = root.lang === "fr" ? "fr" : "en";

function followLanguage(): void {
  if (served === language.value) return;
  const picked = setting("language") !== "auto";
  if (languageInAddress()) {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // The address only picks for a visitor who has not, and going back to it or reloading it is no new pick.
    if (!picked && arrival?.type === "navigate") changeSetting("language", served);
  } else if (picked) {
    const address = new URL(location.href);
    address.searchParams.set("lang", language.value);
    location.replace(address);
  }
}

/** Unlike an address that someone shared, the page's own switch is the player's pick. */
function followLanguageSwitch(): void {
  const pick = () => changeSetting("language", served === "fr" ? "en" : "fr");
  document.querySelector("a[hreflang]")?.addEventListener("click", pick);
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
addEventListener("DOMContentLoaded", followLanguageSwitch);
