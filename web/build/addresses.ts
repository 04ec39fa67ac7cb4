import type { Plugin } from "vite";
import { SCREENS } from "../src/shared/shell/addresses.ts";

/** Puts the page's addresses where Python can read them. */
export const addresses = (textPages: readonly string[]): Plugin => ({
  name: "pegwise-addresses",
  apply: "build",
  generateBundle() {
    const source = JSON.stringify({ screens: SCREENS, text_pages: textPages });
    this.emitFile({ type: "asset", fileName: "addresses.json", source });
  },
});
