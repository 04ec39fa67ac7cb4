import { expect, test } from "vitest";
import cases from "../../../tests/solver/deduction_cases.json";
import { rowsOf } from "../rules/game";
import { codesLeft, missedRowOf, unpack } from "./codesLeft";
import { newCounts, newPlaces, spreadOf, suspectOf, widen } from "./facts";

test.each(cases)(
  "the page agrees with the solver on $secret",
  ({ secret, guesses, missed_row, certain, ...board }) => {
    const game = { rules: { ...board, attempts: null }, secret, guesses, resigned: false };
    const spreadAfter = (rows: number) => {
      const [first, ...others] = codesLeft(board, rowsOf(game).slice(0, rows)).map((code) =>
        spreadOf(suspectOf(board, unpack(code))),
      );
      for (const other of others) widen(first, other);
      return first;
    };
    expect(missedRowOf(game)).toBe(missed_row);
    certain.forEach((expected, row) => {
      const spreads = [board, spreadAfter(row), spreadAfter(row + 1)] as const;
      const facts = [...newCounts(...spreads), ...newPlaces(...spreads)].filter(
        ({ kind }) => kind === "at" || kind === "absent",
      );
      expect(
        facts.map(({ colour, kind, place }) => `${colour} ${kind} ${place ?? ""}`.trim()).sort(),
      ).toEqual(expected);
    });
  },
);
