import { expect, test } from "vitest";
import { range } from "../../../rules/board";
import { layTiles } from "./tileLayout";

/** What a screen of 1280 × 720 leaves for the tiles. */
const WALL = { width: 1233, height: 570 };

test("any number of players fits the wall, with a clue each at least", () => {
  for (const count of range(200).map((index) => index + 1)) {
    const { columns, heightPixels, fontPixels, clues } = layTiles(WALL, count, { pegs: 5, attempts: 30 });
    const rows = Math.ceil(count / columns);
    expect(rows * heightPixels + (rows - 1) * 0.3 * fontPixels, `${count}`).toBeLessThanOrEqual(WALL.height);
    expect(fontPixels).toBeGreaterThanOrEqual(count <= 40 ? 18 : 13);
    expect(clues).toBeGreaterThanOrEqual(count <= 40 ? 4 : 1);
  }
});
