import { expect, test } from "vitest";
import { range } from "../../rules/board";
import { addDays } from "../../shared/i18n/dates";
import { codeOfTheDay, dayInParis } from "./seededDaily";

test("a seed's codes never change", () => {
  const codes = ["friends", "été"].flatMap((seed) =>
    ["2027-01-01", "2027-01-02", "2031-12-31"].map((day) => codeOfTheDay(seed, day)),
  );
  expect(codes).toMatchInlineSnapshot(`
    [
      "3612",
      "6213",
      "1543",
      "1546",
      "1634",
      "3561",
    ]
  `);
});

test("every code comes up about as often, whatever came the day before", () => {
  const codes = range(36_000).map((day) => codeOfTheDay("friends", addDays("2027-01-01", day)));
  const tally = (keys: string[]) => [
    ...keys.reduce((counts, key) => counts.set(key, (counts.get(key) ?? 0) + 1), new Map()).values(),
  ];
  const each = tally(codes);
  expect([each.length, Math.min(...each) > 60, Math.max(...each) < 140]).toEqual([360, true, true]);
  const firstPegs = tally(codes.slice(1).map((code, day) => codes[day][0] + code[0]));
  expect([firstPegs.length, Math.min(...firstPegs) > 870, Math.max(...firstPegs) < 1130]).toEqual([
    36,
    true,
    true,
  ]);
});

test.each([
  ["2027-03-27T22:59:59Z", "2027-03-27"],
  ["2027-03-27T23:00:00Z", "2027-03-28"],
  ["2027-03-28T22:00:00Z", "2027-03-29"],
  ["2027-10-31T22:59:59Z", "2027-10-31"],
])("%s is %s in Paris", (instant, day) => {
  expect(dayInParis(Date.parse(instant))).toBe(day);
});
