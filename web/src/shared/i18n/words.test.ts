import { expect, test } from "vitest";
import cases from "../../../../tests/rules/cases.json";
import { speak } from "./speak.test-support";
import { words } from "./words";

test.each(cases.colours)("$palette in $language", async ({ palette, language, names }) => {
  await speak(language);
  expect(words[palette]).toEqual(names);
});
