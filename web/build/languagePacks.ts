import type { Plugin, Rolldown } from "vite";

export const IN_A_PACK = /\/locales\/([^/]+)\/(first|later)\//;

export const tablesReadBy = (code: string | null): string[] =>
  [...(code?.matchAll(/\btextsOf\("(\w+)"\)/g) ?? [])].map(([, table]) => table as string);

/** Each half of a language is one file, with a name such as "fr.first". */
export const languagePackChunks = {
  debugName: "languages",
  name: (module: string) => module.match(IN_A_PACK)?.slice(1).join(".") ?? null,
  includeDependenciesRecursively: false,
};

/** Fails the build if the first download reads a table that comes later. */
export const languagePacks = (): Plugin => ({
  name: "pegwise-language-packs",
  apply: "build",
  generateBundle(_, bundle) {
    const modulesOf = (wanted: (chunk: Rolldown.OutputChunk) => boolean) =>
      Object.values(bundle)
        .flatMap((file) => (file.type === "chunk" && wanted(file) ? file.moduleIds : []))
        .flatMap((id) => this.getModuleInfo(id) ?? []);
    const later = modulesOf(({ name }) => name.endsWith(".later")).flatMap(({ exports }) => exports);
    for (const { id, code } of modulesOf(({ isEntry }) => isEntry))
      for (const table of tablesReadBy(code))
        if (later.includes(table)) this.error(`${id} is in the first download: "${table}" belongs in first/`);
  },
});
