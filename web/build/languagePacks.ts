import type { Plugin, Rolldown } from "vite";

const IN_A_PACK = /\/locales\/([^/]+)\/(first|later)\//;
const TABLE_READ = /\btextsOf\("(\w+)"\)/g;

/** Such as "fr.first". */
const packOf = (module: string) => module.match(IN_A_PACK)?.slice(1).join(".") ?? null;

/** Each half of a language is one file. */
export const languagePackChunks = {
  debugName: "languages",
  name: packOf,
  includeDependenciesRecursively: false,
};

/** Fails the build if the first download reads a table that comes later. */
export const languagePacks = (): Plugin => ({
  name: "pegwise-language-packs",
  apply: "build",
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter(
      (file): file is Rolldown.OutputChunk => file.type === "chunk",
    );
    const later = new Set(chunks.flatMap(({ name, exports }) => (name.endsWith(".later") ? exports : [])));
    for (const module of chunks.flatMap(({ isEntry, moduleIds }) => (isEntry ? moduleIds : [])))
      for (const [, table = ""] of this.getModuleInfo(module)?.code?.matchAll(TABLE_READ) ?? [])
        if (later.has(table))
          this.error(`${module} is in the first download, so "${table}" belongs in first/`);
  },
});
