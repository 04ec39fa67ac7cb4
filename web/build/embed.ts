import { readFileSync } from "node:fs";
import { build, type Plugin, type Rolldown } from "vite";
import { neededAtOnce } from "./firstChunks.ts";
import { usedTexts } from "./usedTexts.ts";

const ENTRY = "src/app/embed/main.tsx";

/** Vite wraps each lazy import in half a kilobyte that preloads its styles, and the embed's are in one file. */
const noPreloading: Plugin = {
  name: "pegwise-no-preloading",
  enforce: "pre",
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => "export const __vitePreload = (load) => load();",
  },
};

async function built(format: "es" | "iife", plugins: Plugin[]) {
  const texts = usedTexts(ENTRY);
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    base: "./",
    // Only the preloading of modules reads it, and a classic script has none.
    define: format === "iife" ? { "import.meta": "{}" } : {},
    plugins: [...plugins, texts.plugin, noPreloading],
    build: {
      write: false,
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        input: ENTRY,
        checks: { pluginTimings: false },
        output: {
          format,
          codeSplitting: format === "es" && { groups: [neededAtOnce(ENTRY), texts.chunks] },
          entryFileNames: "assets/embed-[hash].js",
          chunkFileNames: "assets/embed-[name]-[hash].js",
          assetFileNames: ({ names }) =>
            names[0]?.endsWith(".css") ? "assets/embed-[hash].css" : "assets/[name]-[hash][extname]",
        },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output;
}

/** A sandboxed frame, or a page opened from a disk, is refused modules. It gets the whole embed as one classic script. */
const fallback = (whole: string) => `addEventListener("error", ({ target }) => {
  if (target.type === "module") document.head.append(Object.assign(document.createElement("script"), { src: "${whole}" }));
}, true);
`;

/** Adds `embed.html`, and the scripts and styles that it alone loads. */
export const embed = (plugins: Plugin[]): Plugin => ({
  name: "pegwise-embed",
  apply: "build",
  async generateBundle(_, bundle) {
    const [modules, [whole]] = [await built("es", plugins), await built("iife", plugins)];
    const emit = (fileName: string, source: string | Uint8Array) =>
      this.emitFile({ type: "asset", fileName, source });
    // The font is the page's own.
    for (const file of [...modules, whole].filter(({ fileName }) => !(fileName in bundle)))
      emit(file.fileName, file.type === "chunk" ? file.code : file.source);
    const fallbackName = whole.fileName.replace(".js", "-fallback.js");
    emit(fallbackName, fallback(whole.fileName));
    const tags = [
      `<link rel="stylesheet" href="${modules.find(({ fileName }) => fileName.endsWith(".css"))?.fileName}" />`,
      `<script src="${fallbackName}"></script>`,
      `<script type="module" src="${modules[0].fileName}"></script>`,
    ];
    emit("embed.html", readFileSync("embed.html", "utf8").replace("</head>", `${tags.join("")}$&`));
  },
});
