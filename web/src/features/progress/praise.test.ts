import { expect, test } from "vitest";
import { praiseFor } from "./praise";

const rules = { pegs: 4, colours: 6, attempts: 10, repeats: true };
const game = (tries, won = true) => ({
  rules,
  secret: "1234",
  guesses: [...Array(tries - 1).fill("1111"), won ? "1234" : "1111"],
});

test.each([
  [game(1), { skill: 100, luck: 100 }, "firstTry"],
  [game(2), { skill: 92, luck: 95 }, "lucky"],
  [game(5), { skill: 100, luck: 30 }, "flawless"],
  [game(5), { skill: 99.9, luck: 30 }, "sharp"],
  [game(6), { skill: 80, luck: 50 }, "wellPlayed"],
  [game(9), { skill: 50, luck: 50 }, "gotThere"],
  [game(10), { skill: 80, luck: 50 }, "justInTime"],
  [game(10, false), { skill: 90, luck: 30 }, "unlucky"],
  [game(3, false), { skill: 90, luck: 30 }, null],
  [game(3), undefined, "quick"],
  [game(7), undefined, null],
])("the praise fits game %#", (played, summary, praise) => {
  expect(praiseFor(played, summary)).toBe(praise);
});
