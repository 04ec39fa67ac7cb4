// What leads to a first peg comes in two requests, rather than as many small shared chunks: the shell with the
// board, and either the dailies' screens or those of the other modes. See `src/app/firstScreens.ts`.
import { resolve } from "node:path";
import { normalizePath, type Rolldown } from "vite";

const [DAILIES, SINGLES] = ["src/app/dailyScreens.tsx", "src/app/singleScreens.tsx"];

const needs = new Map<string, Set<string>>();

/** A module, and all that it imports at once. */
function neededBy(root: string, context: Rolldown.ChunkingContext): Set<string> {
  const found = needs.get(root) ?? new Set([normalizePath(resolve(root))]);
  if (!needs.has(root))
    for (const id of found) context.getModuleInfo(id)?.importedIds.forEach(found.add, found);
  needs.set(root, found);
  return found;
}

type Test = (isNeededBy: (root: string) => boolean) => boolean;

/** It picks among the project's modules. Of a library, only the parts that those use come along. */
const group = (name: string, priority: number, takes: Test) => ({
  debugName: name,
  priority,
  name: (id: string, context: Rolldown.ChunkingContext) =>
    !id.includes("node_modules") && takes((root) => neededBy(root, context).has(id)) ? name : null,
});

/** All that `root` needs at once, in one file. */
export const neededAtOnce = (root: string) => group("first", 3, (by) => by(root));

export const firstChunks = [
  group("first", 3, (by) => by("index.html") || (by(DAILIES) && by(SINGLES))),
  group("dailies", 2, (by) => by(DAILIES)),
  group("singles", 1, (by) => by(SINGLES)),
];
