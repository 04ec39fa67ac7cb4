import { expect, test } from "vitest";
import { codesLeft, unpack } from "../../deduction/codesLeft";
import { range } from "../../rules/board";
import { coloursIn, score } from "../../rules/clue";
import { GRADE_NAMES } from "../learn/puzzles/generate";
import { worksheetPuzzle } from "../learn/puzzles/grading";
import { queryOf, readOptions } from "./options";

test.each(GRADE_NAMES)("the key of every %s worksheet is right", (grade) => {
  for (const place of range(grade === "hard" ? 4 : 40)) {
    const { board, rows, answer, steps } = worksheetPuzzle(grade, 1 + 7919 * place, place);
    expect(rows).toEqual(rows.map(({ code }) => ({ code, ...score(answer, code) })));
    expect([...codesLeft(board, rows)].map(unpack)).toEqual([answer]);
    const placed = steps.flatMap(({ facts }) => facts.filter(({ kind }) => kind === "at"));
    placed.sort((one, other) => Number(one.place) - Number(other.place));
    expect(placed.map(({ colour }) => colour)).toEqual(coloursIn(answer));
  }
});

test("an address keeps its sheets from one release to the next", () => {
  expect(
    GRADE_NAMES.map((grade) =>
      worksheetPuzzle(grade, 2027, 5)
        .rows.map(({ code }) => code)
        .join(" "),
    ),
  ).toMatchInlineSnapshot(`
    [
      "5312 1352 2315",
      "6251 2546 1125 5123",
      "25725 27587 88512 57648 34576",
    ]
  `);
});

test("an address is read back, and nonsense gets the usual values", () => {
  const options = { level: "hard", each: 12, pages: 40, key: false, seed: 5 } as const;
  expect(readOptions(queryOf(options))).toEqual(options);
  expect(readOptions("?level=x&each=7&pages=900&seed=3")).toEqual({
    level: "easy",
    each: 6,
    pages: 40,
    key: true,
    seed: 3,
  });
});
