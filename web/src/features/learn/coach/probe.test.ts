import { expect, test } from "vitest";
import { codesLeft } from "../../../deduction/codesLeft";
import { BOARD, rowsFor } from "../lessons/tasks";
import { probeWorth } from "./probe";

test.each([
  ["useful", 256, "1345", ["1122"]],
  ["tellsNothing", 256, "2211", ["1122"]],
  ["tellsNothing", 256, "1122", ["1122"]],
  ["twoLeft", 2, "3333", ["1122", "3456", "4444", "3656"]],
  ["oneLeft", 1, "3333", ["1122", "3456", "4444", "3656", "5555"]],
])("a probe is %s with %i codes left: %s", (worth, count, guess, guesses) => {
  const codes = codesLeft(BOARD, rowsFor("3356", guesses));
  expect([probeWorth(guess, codes), codes.length]).toEqual([worth, count]);
});
