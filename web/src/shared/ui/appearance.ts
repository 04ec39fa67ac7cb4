import { effect } from "@preact/signals";
import { setting } from "../preferences/settings";

/** Keeps the document's theme and motion in step with the settings, unless a `theme` is imposed. */
export function followAppearance(theme?: string): void {
  const root = document.documentElement;
  const tintBrowserBar = () =>
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute("content", getComputedStyle(root).backgroundColor);
  effect(() => {
    root.dataset.theme = theme ?? setting("theme");
    root.dataset.motion = setting("lessMotion") ? "less" : "auto";
    tintBrowserBar();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowserBar);
}
