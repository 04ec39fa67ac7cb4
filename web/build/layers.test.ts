import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** Each file, and the one that it imports. */
const TREE: Record<string, string | null> = {
  "app/routes.ts": "../features/today/tiles",
  "features/today/tiles.ts": "../duels/list",
  "features/duels/list.ts": "../../game/board/rows",
  "features/duels/badge.ts": "../today/tiles",
  "features/duels/rank.ts": "../ranks/row",
  "features/ranks/row.ts": null,
  "features/unnamed/alone.ts": null,
  "game/board/rows.ts": null,
  "game/board/links.ts": "../../features/ranks/row",
  "shared/api/client.ts": "../../app/routes",
  "rules/one.ts": "./other",
  "rules/other.ts": "./one",
  "helpers/alone.ts": null,
};

/** Runs the linter on that tree. Its imports are all of types, the easiest kind to miss. */
function lint(): { status: number | null; faults: string[] } {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, imported] of Object.entries(TREE)) {
    const path = join(root, "src", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${imported ? `import type { U } from "${imported}";` : ""} export type T = 1;`);
  }
  const options = ["src", "--config", resolve(".dependency-cruiser.js")];
  const { status, stdout } = spawnSync(resolve("node_modules/.bin/depcruise"), options, {
    cwd: root,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0", NO_COLOR: "1" },
  });
  return { status, faults: stdout.match(/(?<=error )[\w-]+: \S+/g) ?? [] };
}

test("the linter fails on each kind of fault, and on no import that points down", { timeout: 60_000 }, () => {
  const { status, faults } = lint();
  expect(faults.sort()).toEqual([
    "in-a-layer: src/features/unnamed/alone.ts",
    "in-a-layer: src/helpers/alone.ts",
    "no-cycle: src/rules/one.ts",
    // With today's import of duels, a cycle of two features that is no cycle of files.
    "only-downward: src/features/duels/badge.ts",
    "only-downward: src/features/duels/rank.ts",
    "only-downward: src/game/board/links.ts",
    "only-downward: src/shared/api/client.ts",
  ]);
  expect(status).toBeGreaterThan(0);
});
