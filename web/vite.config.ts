import { defineConfig } from "vite";
import { addresses } from "./build/addresses.ts";
import { embed } from "./build/embed.ts";
import { firstChunks } from "./build/firstChunks.ts";
import { languagePackChunks, languagePacks } from "./build/languagePacks.ts";
import { serviceWorker } from "./build/serviceWorker.ts";
import { fromDiskNotice, replacements } from "./build/site.ts";
import { textPages } from "./build/textPages.ts";
import { usedTexts } from "./build/usedTexts.ts";
import { SITE_TEXT_PAGES, TEXT_PAGES } from "./src/shared/shell/addresses.ts";

function page() {
  const plugins = [
    addresses(TEXT_PAGES),
    languagePacks(),
    textPages([]),
    embed([]),
    serviceWorker("worker/sw.ts"),
  ];
  return { base: "/", outDir: "../src/pegwise/bundle", plugins, languageChunks: languagePackChunks };
}

function site() {
  const texts = usedTexts("src/app/site/main.tsx");
  const plugins = [
    replacements(),
    texts.plugin,
    fromDiskNotice(),
    addresses(SITE_TEXT_PAGES),
    textPages([replacements()]),
    embed([replacements()]),
    serviceWorker("worker/site.ts"),
  ];
  return { base: "./", outDir: "../src/pegwise/site/bundle", plugins, languageChunks: texts.chunks };
}

export default defineConfig(({ mode }) => {
  const { base, outDir, plugins, languageChunks } = mode === "site" ? site() : page();
  return {
    base,
    logLevel: "warn",
    plugins,
    build: {
      outDir,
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
        // The builds within this one would count as slow plugins.
        checks: { pluginTimings: false },
        output: { codeSplitting: { groups: [...firstChunks, languageChunks] } },
      },
    },
    server: { proxy: { "/api": "http://127.0.0.1:8000" } },
  };
});
