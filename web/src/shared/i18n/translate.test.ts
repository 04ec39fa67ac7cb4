import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { changeSetting } from "../preferences/settings";
import { duration } from "./format";
import { translate } from "./translate";
import { words } from "./words";

test("French has its plurals, with zero in the singular", () => {
  changeSetting("language", "fr");
  expect(words.clue({ exact: 1, misplaced: 2 })).toBe("1 bien placé, 2 mal placés");
  expect(words.clue({ exact: 2, misplaced: 0 })).toBe("2 bien placés, 0 mal placé");
});

test("French punctuation gets spaces that don't break", () => {
  const text = translate(
    { ask: (name: string) => `${name}: yes?` },
    { ask: (name) => `« ${name} » : oui ?` },
  );
  changeSetting("language", "fr");
  expect(text.ask("Zoé")).toBe("«\u00a0Zoé\u00a0»\u00a0: oui\u202f?");
  changeSetting("language", "en");
  expect(text.ask("Zoé")).toBe("Zoé: yes?");
});

test("durations", () => {
  expect([0, 84_999, 3_661_000].map(duration)).toEqual(["0:00", "1:24", "1:01:01"]);
});

test("a missing translation is a type error, so it fails the build", { timeout: 60_000 }, () => {
  const name = fileURLToPath(new URL("./untranslated.ts", import.meta.url));
  const options = {
    strict: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    moduleResolution: 100,
    module: 99,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  const source =
    'import { translate } from "./translate"; translate({ yes: "Yes", no: "No" }, { yes: "Oui" });';
  host.readFile = (path) => (path === name ? source : readFile(path));
  const program = ts.createProgram([name], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(name));
  expect(errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, " "))).toEqual([
    expect.stringContaining("Property 'no' is missing"),
  ]);
});
