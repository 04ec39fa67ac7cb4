import { expect, test } from "vitest";
import cases from "../../../tests/rules/duel_cases.json";
import { duelOutcome, visibleRows } from "./duel";
import { winPoints } from "./points";

const SECRET = "1234";

const gameOf = ({ misses, cracks, quits_on_day, timed_out = false }) => ({
  rules: cases.rules,
  secret: SECRET,
  guesses: [...Array(misses).fill("1111"), ...(cracks ? [SECRET] : [])],
  resigned: quits_on_day !== null && !timed_out,
  timedOut: timed_out,
});

test.each(Object.entries(cases.endings))("%s, against every ending", (name, mine) => {
  const results = Object.values(cases.endings).map((theirs) => {
    const first = (theirs.quits_on_day ?? 99) < (mine.quits_on_day ?? 99);
    const outcome = duelOutcome(gameOf(mine), gameOf(theirs), first);
    const paid = mine.cracks && outcome !== "lost";
    const points = paid ? winPoints(cases.rules, mine.misses + 1, outcome === "won") : 0;
    return outcome ? `${outcome} ${points}` : "-";
  });
  expect(results).toEqual(cases.results[name]);
});

test("the opponent's rows show one for one, then all", () => {
  const theirs = gameOf(cases.endings["cracked in 4"]);
  expect(visibleRows(gameOf(cases.endings["playing after 2"]), theirs)).toHaveLength(2);
  expect(visibleRows(gameOf(cases.endings["gave up early"]), theirs)).toHaveLength(4);
});
