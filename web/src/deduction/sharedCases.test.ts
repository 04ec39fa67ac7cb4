import { expect, test } from "vitest";
import cases from "../../../tests/solver/deduction_cases.json";
import { rowsOf } from "../rules/game";
import { missedRowOf } from "./codesLeft";
import { certainByRow } from "./facts";

test.each(cases)(
  "the page agrees with the solver on $secret",
  ({ secret, guesses, missed_row, certain, ...board }) => {
    const game = { rules: { ...board, attempts: null }, secret, guesses, resigned: false };
    const byRow = certainByRow(board, rowsOf(game));
    expect(missedRowOf(game)).toBe(missed_row);
    certain.forEach((expected, row) => {
      const facts = byRow[row].filter(({ kind }) => kind === "at" || kind === "absent");
      expect(
        facts.map(({ colour, kind, place }) => `${colour} ${kind} ${place ?? ""}`.trim()).sort(),
      ).toEqual(expected);
    });
  },
);
