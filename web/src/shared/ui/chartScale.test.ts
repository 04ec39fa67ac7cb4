import { expect, test } from "vitest";
import { gridLines, nearest } from "./chartScale";

test.each([
  [
    [1500, 1500],
    [1550, 1500, 1450],
  ],
  [
    [1500, 1543],
    [1600, 1550, 1500, 1450],
  ],
  [
    [1210, 1500, 1890],
    [2000, 1800, 1600, 1400, 1200],
  ],
  [
    [0, 10],
    [100, 50, 0],
  ],
])("the grid of %j is %j", (values, grid) => {
  expect(gridLines(values, 100)).toEqual(grid);
});

test("a pointer beyond either end picks that end", () => {
  expect([-5, 24, 26, 140].map((at) => nearest([0, 50, 100], at))).toEqual([0, 0, 1, 2]);
});
