// The text pages read well without this script. It adds what only the browser knows: the player's settings.
import "./pages.css";
import { language, pickedLanguage, storedPick } from "../../shared/i18n/language";
import { languageInAddress } from "../../shared/i18n/languages";
import { setting } from "../../shared/preferences/settings";
import { followAppearance } from "../../shared/ui/appearance";

const served = document.documentElement.lang;

function followLanguage(): void {
  if (served === language.value) return;
  const picked = pickedLanguage.value;
  const asked = languageInAddress(location);
  if (asked) {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    // The address only picks for a visitor who has not, and going back to it or reloading it is no new pick.
    if (!picked && arrival?.type === "navigate") storedPick.value = asked;
  } else if (picked) {
    // The page's own switch knows where the other language is, on a server and on a static site.
    addEventListener("DOMContentLoaded", () => {
      const other = document.querySelector<HTMLAnchorElement>(`a[hreflang="${language.value}"]`);
      if (other) location.replace(other.href + location.hash);
    });
  }
}

/** Unlike an address that someone shared, the page's own switch is the player's pick. */
function followLanguageSwitch(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]"))
    link.addEventListener("click", () => (storedPick.value = link.hreflang));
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
addEventListener("DOMContentLoaded", imposePalette);
addEventListener("DOMContentLoaded", followLanguageSwitch);
