import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { fitting } from "../../../deduction/bruteForce.test-support";
import { range } from "../../../rules/board";
import { latestDate, ownDate } from "../../../shared/session/ownDate";
import { bestOf } from "./bests";
import { GRADE_NAMES, generatePuzzle } from "./generate";
import { effortFor, gradedSeed, puzzleAt } from "./grading";
import {
  dailyRunOf,
  hasEnded,
  millisecondsLeft,
  noteInRun,
  runOf,
  scoreOf,
  seedOfDay,
  startRun,
} from "./runs";

vi.stubGlobal("navigator", { userAgent: "" });

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("each puzzle of a run has one answer, and takes more reasoning than those two before it", {
  timeout: 120_000,
}, () => {
  const property = fc.property(fc.nat(2 ** 31), (seed) => {
    const puzzles = range(18).map((place) => puzzleAt(seed, place));
    for (const { board, rows, answer } of puzzles) expect(fitting(board, rows)).toEqual([answer]);
    const efforts = puzzles.map(effortFor);
    expect(efforts.slice(2).filter((effort, place) => effort <= efforts[place])).toEqual([]);
  });
  fc.assert(property, { seed: 3, numRuns: 4 });
});

test("a harder grade takes more reasoning", { timeout: 120_000 }, () => {
  const [easy, medium, hard] = GRADE_NAMES.map((grade) =>
    range(grade === "hard" ? 2 : 10).map(() => effortFor(generatePuzzle(grade, gradedSeed(grade)))),
  );
  expect(Math.max(...easy)).toBeLessThan(Math.min(...medium));
  expect(Math.max(...medium)).toBeLessThan(Math.min(...hard));
});

test("the day's run follows from the player's date, and from nothing else on the device", {
  timeout: 120_000,
}, () => {
  vi.stubEnv("TZ", "America/Los_Angeles");
  const dates = () => ["2027-03-28T06:59:59Z", "2027-03-28T07:00:00Z"].map((at) => ownDate(Date.parse(at)));
  expect(dates()).toEqual(["2027-03-27", "2027-03-28"]);
  latestDate.value = "2027-03-28";
  expect(dates()).toEqual(["2027-03-28", "2027-03-28"]);
  const chance = [vi.spyOn(Math, "random"), vi.spyOn(crypto, "getRandomValues")];
  const property = fc.property(fc.nat(3000), fc.nat(11), (days, place) => {
    const day = ownDate(Date.UTC(2027, 0, 1 + days));
    const first = puzzleAt(seedOfDay("streak", day), place);
    expect(puzzleAt(seedOfDay("storm", day), 12)).not.toEqual(puzzleAt(seedOfDay("streak", day), 12));
    expect(puzzleAt(seedOfDay("streak", day), place)).toEqual(first);
  });
  fc.assert(property, { seed: 4, numRuns: 10 });
  expect(chance.flatMap((spy) => spy.mock.calls)).toEqual([]);
  // Phones on different releases share a day too.
  expect(
    range(8).map((place) => puzzleAt(seedOfDay("streak", "2027-03-28"), place).answer),
  ).toMatchInlineSnapshot(`
    [
      "321",
      "214",
      "1523",
      "2134",
      "2225",
      "3112",
      "1414",
      "1114",
    ]
  `);
});

test("a streak ends at its first miss, and keeps its best", () => {
  startRun("streak", "2027-03-28");
  for (const event of ["solved", "solved", { wrong: "1111" }, "solved"]) noteInRun("streak", event);
  expect(runOf("streak").value).toMatchObject({ place: 2, marks: "110", wrong: "1111" });
  startRun("streak", null);
  noteInRun("streak", "solved");
  startRun("streak", null);
  expect([
    scoreOf(runOf("streak").value),
    scoreOf(dailyRunOf("streak").value),
    bestOf("streak").value,
  ]).toEqual([1, 2, 2]);
});

test("a storm lasts three minutes, less ten seconds a miss, and counts nothing after", () => {
  vi.useFakeTimers();
  startRun("storm", null);
  for (const event of [{ wrong: "111" }, "solved", "passed"]) noteInRun("storm", event);
  expect([runOf("storm").value.place, millisecondsLeft(runOf("storm").value)]).toEqual([2, 160_000]);
  vi.advanceTimersByTime(159_999);
  noteInRun("storm", "solved");
  vi.advanceTimersByTime(1);
  noteInRun("storm", "solved");
  expect([hasEnded(runOf("storm").value), bestOf("storm").value]).toEqual([true, 2]);
});
