import { resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { REPLACEMENTS } from "../src/app/site/replacements.ts";

const inSource = (path: string) => normalizePath(resolve("src", path));

const REPLACED = new Map(
  Object.entries(REPLACEMENTS).map(([usual, own]) => [inSource(usual), inSource(own)]),
);

/** Turns a build of the page into one of the static site. */
export const replacements = (): Plugin => ({
  name: "pegwise-replacements",
  enforce: "pre",
  async resolveId(source, importer) {
    if (importer?.includes("node_modules")) return;
    const found = await this.resolve(source, importer);
    return REPLACED.get(found?.id ?? "") ?? found;
  },
});

const FROM_DISK = `<div id="from-disk" hidden>
      <p>Browsers run this site only from a web host. Meanwhile, <a href="embed.html?lang=en">the board alone</a> plays from here.</p>
      <p lang="fr">Un navigateur n’ouvre ce site que depuis un hébergeur. En attendant, <a href="embed.html?lang=fr">le plateau seul</a> se joue d’ici.</p>
    </div>
    <script>document.getElementById("from-disk").hidden = location.protocol !== "file:"</script>`;

/** Whoever has just written the site may open its index.html with a double click, where no module loads. */
export const fromDiskNotice = (): Plugin => ({
  name: "pegwise-from-disk-notice",
  transformIndexHtml: (html) => html.replace("<noscript>", `${FROM_DISK}\n    $&`),
});
