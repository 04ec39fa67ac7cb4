import { effect } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { surviveTranslation } from "../shared/i18n/browserTranslation";
import { shownLanguage } from "../shared/i18n/texts";
import { guardDoubleTaps } from "../shared/ui/doubleTaps";

/** Draws the server's page, the static site or the embed, once its texts have come. */
export function show(app: ComponentChild): void {
  effect(() => {
    document.documentElement.lang = shownLanguage.value;
  });
  guardDoubleTaps();
  surviveTranslation();
  render(app, document.getElementById("app") as HTMLElement);
}
