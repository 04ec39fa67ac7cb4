import { expect, test } from "vitest";
import { MODES } from "../../../rules/modes";
import { stored, stubBrowser } from "../../../shared/storage/browser.test-support";

const [first, second, third, stray] = ["1122", "3344", "5566", "1234"].map((code) => ({
  code,
  exact: 1,
  misplaced: 0,
}));

test("two rows of a saved open game give it away, however the sheet lists them", async () => {
  const game = { id: "a", rules: MODES.solo.rules, rows: [first, second, third], unsent: null };
  stubBrowser().items["pegwise.server.duel-a"] = stored(game);
  const { isBeingPlayed } = await import("./openGames");
  const declined = [
    [first, second, third],
    [third, first],
    [first, second, third, third],
    [second, stray, third],
    [
      { ...first, code: "6611" },
      { ...second, code: "2255" },
    ],
  ];
  const advised = [[], [first], [first, first], [second, stray], [first, { ...second, misplaced: 1 }]];
  expect([...declined, ...advised].filter(isBeingPlayed)).toEqual(declined);
});

test("a sheet that the server declined stays so, until the server advises on it", async () => {
  stubBrowser();
  const { isBeingPlayed, noteAdvised, noteDeclined } = await import("./openGames");
  noteDeclined([first, second]);
  noteAdvised([first]);
  expect(isBeingPlayed([second, first])).toBe(true);
  noteAdvised([first, second, third]);
  expect(isBeingPlayed([second, first])).toBe(false);
});
