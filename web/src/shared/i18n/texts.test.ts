import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { duration } from "./format";
import { speak } from "./speak.test-support";
import { textsOf } from "./texts";
import { words } from "./words";

test("French has its plurals, with zero in the singular", async () => {
  await speak("fr");
  expect(words.clue({ exact: 1, misplaced: 2 })).toBe("1 bien placé, 2 mal placés");
  expect(words.clue({ exact: 2, misplaced: 0 })).toBe("2 bien placés, 0 mal placé");
});

test("French punctuation gets spaces that don't break", async () => {
  const text = textsOf("noticeEffects");
  const change = { before: "Zoé : oui ?", after: "Zoé" };
  await speak("fr");
  expect(text.rename_group(change)).toBe("«\u00a0Zoé\u00a0: oui\u202f?\u00a0» est devenu «\u00a0Zoé\u00a0».");
  await speak("en");
  expect(text.rename_group(change)).toBe("“Zoé : oui ?” became “Zoé”.");
});

test("durations", () => {
  expect([0, 84_999, 3_661_000].map(duration)).toEqual(["0:00", "1:24", "1:01:01"]);
});

const ENGLISH = 'typeof import("./en/first") & typeof import("./en/later")';

test("a missing or extra text is a type error, so it fails the build", { timeout: 60_000 }, () => {
  const name = fileURLToPath(new URL("../../locales/made-up.ts", import.meta.url));
  const options = {
    strict: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    moduleResolution: 100,
    module: 99,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  const source = `import type { Language } from "./types";
    type WithStepper<Table> = Omit<${ENGLISH}, "stepper"> & { stepper: Table };
    export type Whole = Language<WithStepper<{ earlier: string; later: string }>>;
    export type Missing = Language<WithStepper<{ earlier: string }>>;
    export type Extra = Language<WithStepper<{ earlier: string; later: string; never: string }>>;`;
  host.readFile = (path) => (path === name ? source : readFile(path));
  const program = ts.createProgram([name], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(name));
  expect(errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, " "))).toEqual([
    expect.stringContaining("Property 'later' is missing"),
    expect.stringContaining("stepper.never"),
  ]);
});
