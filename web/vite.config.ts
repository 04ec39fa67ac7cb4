import { defineConfig } from "vite";
import { addresses } from "./build/addresses.ts";
import { firstChunks } from "./build/firstChunks.ts";
import { languagePackChunks, languagePacks } from "./build/languagePacks.ts";
import { serviceWorker } from "./build/serviceWorker.ts";
import { textPages } from "./build/textPages.ts";

export default defineConfig({
  plugins: [addresses(), languagePacks(), textPages(), serviceWorker()],
  build: {
    outDir: "../src/pegwise/bundle",
    emptyOutDir: true,
    // Inlined files would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // The first download doesn't list every file behind its lazy parts: 0.5 kB, for files that few need.
      resolveDependencies: (_, files, { hostId }) => (hostId.startsWith("assets/index-") ? [] : files),
    },
    license: { fileName: "licences/page.txt" },
    rolldownOptions: {
      output: { codeSplitting: { groups: [...firstChunks, languagePackChunks] } },
    },
  },
  server: { proxy: { "/api": "http://127.0.0.1:8000" } },
});
