// The static site and the embed have few of the page's screens, so their packs hold only the tables that those read.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { normalizePath, type Plugin, type Rolldown } from "vite";
import { IN_A_PACK, tablesReadBy } from "./languagePacks.ts";

const INDEX = /\/locales\/[^/]+\/(first|later)\/index\.ts$/;

async function tablesReached(context: Rolldown.PluginContext, entry: string, lazyToo: boolean) {
  const [modules, tables] = [new Set([normalizePath(resolve(entry))]), new Set<string>()];
  for (const id of modules) {
    const module = await context.load({ id, resolveDependencies: true });
    for (const table of tablesReadBy(module.code)) tables.add(table);
    for (const next of [...module.importedIds, ...(lazyToo ? module.dynamicallyImportedIds : [])])
      if (/\/src\/.*\.tsx?$/.test(next) && !IN_A_PACK.test(next)) modules.add(next);
  }
  return tables;
}

/** Each table of a language, with its file. */
const tablesIn = (language: string): [table: string, file: string][] =>
  ["first", "later"]
    .flatMap((pack) => readdirSync(join(language, pack)).map((name) => `${language}/${pack}/${name}`))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(/^export const (\w+)/gm)].map(([, table]): [string, string] => [
        table as string,
        file,
      ]),
    );

/** The first pack has what `entry` reads at once, and the later one what its lazy parts add. */
export function usedTexts(entry: string) {
  const inFirstPack = new Set<string>();
  const plugin: Plugin = {
    name: "pegwise-used-texts",
    enforce: "pre",
    load: {
      filter: { id: INDEX },
      async handler(id) {
        const first = (await tablesReached(this, entry, false)).add("writing");
        const all = await tablesReached(this, entry, true);
        const isFirst = id.endsWith("first/index.ts");
        const tables = tablesIn(dirname(dirname(id))).filter(([table]) =>
          isFirst ? first.has(table) : all.has(table) && !first.has(table),
        );
        if (isFirst) for (const file of [id, ...tables.map(([, file]) => file)]) inFirstPack.add(file);
        return (
          tables.map(([table, file]) => `export { ${table} } from "${file}";`).join("\n") || "export {};"
        );
      },
    },
  };
  const chunks = {
    debugName: "languages",
    name: (id: string) => {
      const language = id.match(IN_A_PACK)?.[1];
      return language ? `${language}.${inFirstPack.has(id) ? "first" : "later"}` : null;
    },
    includeDependenciesRecursively: false,
  };
  return { plugin, chunks };
}
