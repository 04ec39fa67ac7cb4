import { expect, test } from "vitest";
import { addDays, dayText, weekdayOf } from "./dates";
import { speak } from "./speak.test-support";

test("days are written as each language writes them", async () => {
  await speak("fr");
  expect(["2027-03-01", "2027-03-21"].map((day) => dayText(day))).toEqual(["1er mars 2027", "21 mars 2027"]);
  await speak("en");
  expect(dayText("2027-03-01")).toBe("1 March 2027");
});

test("days add up across both changes of summer time, and weeks start on Monday", () => {
  expect([addDays("2027-03-27", 2), addDays("2027-11-01", -2)]).toEqual(["2027-03-29", "2027-10-30"]);
  expect(["2027-03-28", "2027-03-29"].map(weekdayOf)).toEqual([6, 0]);
});
