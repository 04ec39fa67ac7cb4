import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { build, type Plugin } from "vite";

/** Once the page is built, builds `sw.js` from `source`, with the list of the page's files. */
export function serviceWorker(source: string): Plugin {
  let root = "";
  let outDir = "";
  return {
    name: "pegwise-service-worker",
    apply: "build",
    configResolved(config) {
      root = config.root;
      outDir = resolve(root, config.build.outDir);
    },
    async closeBundle() {
      const names = readdirSync(outDir, { recursive: true, encoding: "utf8" })
        .filter((name) => statSync(join(outDir, name)).isFile() && !/\bembed\b/.test(name))
        .sort();
      const fingerprint = createHash("sha256");
      for (const name of names) fingerprint.update(readFileSync(join(outDir, name)));
      await build({
        root,
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: {
          FILES: JSON.stringify(names.map((name) => name.replaceAll(sep, "/"))),
          VERSION: JSON.stringify(fingerprint.digest("hex").slice(0, 16)),
        },
        build: {
          outDir,
          emptyOutDir: false,
          license: { fileName: "licences/service-worker.txt" },
          rolldownOptions: {
            input: join(root, source),
            output: { format: "iife", entryFileNames: "sw.js" },
          },
        },
      });
    },
  };
}
