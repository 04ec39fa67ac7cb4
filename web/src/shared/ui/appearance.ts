import { effect } from "@preact/signals";
import { setting } from "../preferences/settings";

/** Keeps the document's theme and motion in step with the settings. */
export function followAppearance(): void {
  const root = document.documentElement;
  const tintBrowserBar = () =>
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute("content", getComputedStyle(root).backgroundColor);
  effect(() => {
    root.dataset.theme = setting("theme");
    root.dataset.motion = setting("lessMotion") ? "less" : "auto";
    tintBrowserBar();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowserBar);
}
