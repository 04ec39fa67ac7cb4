import { build, type Plugin, type Rolldown } from "vite";

const IN_A_PACK = /\/locales\/([^/]+)\/(first|later)\//;
const TABLE_READ = /\btextsOf\("(\w+)"\)/g;

/** Each half of a language is one file, with a name such as "fr.first". */
export const languagePackChunks = {
  debugName: "languages",
  name: (module: string) => module.match(IN_A_PACK)?.slice(1).join(".") ?? null,
  includeDependenciesRecursively: false,
};

function refuseLaterTablesAtFirst(plugin: Rolldown.PluginContext, chunks: Rolldown.OutputChunk[]): void {
  const modulesOf = (wanted: (chunk: Rolldown.OutputChunk) => boolean) =>
    chunks
      .filter(wanted)
      .flatMap(({ moduleIds }) => moduleIds.flatMap((id) => plugin.getModuleInfo(id) ?? []));
  const later = modulesOf(({ name }) => name.endsWith(".later")).flatMap(({ exports }) => exports);
  for (const { id, code } of modulesOf(({ isEntry }) => isEntry))
    for (const [, table = ""] of code?.matchAll(TABLE_READ) ?? [])
      if (later.includes(table)) plugin.error(`${id} is in the first download: "${table}" belongs in first/`);
}

async function preloadScript(chunks: Rolldown.OutputChunk[]): Promise<string> {
  const firstTexts = chunks
    .filter(({ name }) => name.endsWith(".first"))
    .map(({ name, fileName }) => [name.replace(".first", ""), `/${fileName}`]);
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    define: { FIRST_TEXTS: JSON.stringify(Object.fromEntries(firstTexts)) },
    build: { write: false, rolldownOptions: { input: "src/app/preload.ts", output: { format: "iife" } } },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** Sees that the first download has the texts that it reads, and that they set off early. */
export function languagePacks(): Plugin {
  let src = "";
  return {
    name: "pegwise-language-packs",
    apply: "build",
    async generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      refuseLaterTablesAtFirst(this, chunks);
      const script = this.emitFile({
        type: "asset",
        name: "preload.js",
        source: await preloadScript(chunks),
      });
      src = `/${this.getFileName(script)}`;
    },
    transformIndexHtml: {
      order: "post",
      handler: () => [{ tag: "script", attrs: { async: true, src }, injectTo: "head" }],
    },
  };
}
