import { build, type Plugin, type Rolldown } from "vite";
import { SYMBOLS } from "../src/shared/ui/symbols.ts";

const FOLDER = "text-pages";

const paths = SYMBOLS.map((path, index) => `<path id="colour-${index + 1}" d="${path}"/>`);
const SPRITE = `<svg xmlns="http://www.w3.org/2000/svg">${paths.join("")}</svg>`;

/** Adds what the text pages load: their script, their styles and their pegs' symbols. */
export const textPages = (plugins: Plugin[]): Plugin => ({
  name: "pegwise-text-pages",
  apply: "build",
  async generateBundle() {
    // Built apart, as a classic script: it must run before the first paint, or the theme would flash.
    const [built] = (await build({
      configFile: false,
      publicDir: false,
      logLevel: "warn",
      plugins,
      build: {
        write: false,
        lib: {
          entry: "src/app/textPages/main.ts",
          name: "textPages",
          formats: ["iife"],
          fileName: () => "script.js",
          cssFileName: "style",
        },
      },
    })) as [Rolldown.RolldownOutput];
    for (const file of built.output) {
      const source = file.type === "chunk" ? file.code : file.source;
      this.emitFile({ type: "asset", fileName: `${FOLDER}/${file.fileName}`, source });
    }
    this.emitFile({ type: "asset", fileName: `${FOLDER}/symbols.svg`, source: SPRITE });
  },
});
