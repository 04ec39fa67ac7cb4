import type { Plugin } from "vite";
import { SCREENS, TEXT_PAGES } from "../src/shared/shell/addresses.ts";

/** Puts the page's addresses where the server can read them. */
export const addresses = (): Plugin => ({
  name: "pegwise-addresses",
  apply: "build",
  generateBundle() {
    const source = JSON.stringify({ screens: SCREENS, text_pages: TEXT_PAGES });
    this.emitFile({ type: "asset", fileName: "addresses.json", source });
  },
});
