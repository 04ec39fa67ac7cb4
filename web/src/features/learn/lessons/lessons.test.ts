import { beforeEach, expect, test } from "vitest";
import { everySecret, fitting } from "../../../deduction/bruteForce.test-support";
import { codesLeft } from "../../../deduction/codesLeft";
import { score } from "../../../rules/clue";
import { speak } from "../../../shared/i18n/speak.test-support";
import { LESSONS } from "./lessons";
import { BOARD, changesOnePeg, coversNewColours, judgeClue, rowsFor } from "./tasks";

beforeEach(() => speak("en"));

const steps = LESSONS.flatMap((lesson) => lesson.steps.map((step, at) => [`${lesson.name} ${at + 1}`, step]));
const stepNamed = Object.fromEntries(steps);
const accepted = ({ secret, guesses, task }) =>
  everySecret(BOARD).filter((code) => !task.judge(code, rowsFor(secret, guesses)));

test.each(steps.filter(([, { task }]) => task.options))(
  "the rows alone decide the answer of %s",
  (_, step) => {
    const { secret, guesses, task } = step;
    const answers = new Set(fitting(BOARD, rowsFor(secret, guesses)).map(task.answerFor));
    expect([...answers]).toEqual([task.answerFor(secret)]);
    expect(task.options).toContain(task.answerFor(secret));
  },
);

test.each(steps.filter(([, { task }]) => task.judge))("%s takes some rows and not others", (_, step) => {
  expect(accepted(step).length).toBeGreaterThan(0);
  expect(accepted(step).length).toBeLessThan(1296);
});

test("the clues and answers are those that the scripts tell", () => {
  const told = (name) => {
    const { secret, guesses, task } = stepNamed[name];
    const clues = [...guesses, ...(task.guess ? [task.guess] : [])].map((guess) =>
      Object.values(score(secret, guess)).join(""),
    );
    return [...clues, ...(task.answerFor ? [`→ ${task.answerFor(secret)}`] : [])].join(" ");
  };
  expect(Object.fromEntries(steps.map(([name]) => [name, told(name)]))).toEqual({
    "clues 1": "11",
    "clues 2": "11",
    "clues 3": "03",
    "cover 1": "",
    "cover 2": "00",
    "cover 3": "00 00 → 16",
    "found 1": "12 → 3",
    "found 2": "10 01 → 2",
    "found 3": "04",
    "one-peg 1": "20",
    "one-peg 2": "20 11 → 4",
    "one-peg 3": "21 30 → 6",
    "check 1": "10 01 → 2",
    "check 2": "10 01",
    "check 3": "00 13 22 20",
  });
  expect(accepted(stepNamed["check 3"])).toEqual([stepNamed["check 3"].secret]);
});

const codesOf = ({ secret, guesses }, ...more) => fitting(BOARD, rowsFor(secret, [...guesses, ...more]));
const sorted = (code) => [...code].sort().join("");

// What each explanation of a row that the player makes says, and what makes that true of the row.
const CLAIMS = {
  "cover 1": [
    "One wide question, and most codes are gone.",
    (step, code) => codesLeft(BOARD, rowsFor(step.secret, [code])).length < 1296 / 2,
  ],
  "cover 2": [
    "Every peg asked about a colour that might be there, so none was wasted.",
    (step, code) => [...code].every((peg) => codesOf(step).join("").includes(peg)),
  ],
  "found 3": [
    "The same four colours, each in a new place. Once every peg is found, only the order is left.",
    ({ guesses: [row] }, code) => sorted(code) === sorted(row) && score(row, code).exact === 0,
  ],
  "one-peg 1": [
    "Compare the exact counts. One more: your new peg is right. One fewer: the old one was. The same: neither goes there.",
    (step, code) => {
      const [old] = step.guesses;
      const slot = [...code].findIndex((peg, place) => peg !== old[place]);
      const gain = score(step.secret, code).exact - score(step.secret, old).exact;
      const gainFrom = (left) => Number(left[slot] === code[slot]) - Number(left[slot] === old[slot]);
      return codesOf(step, code).every((left) => gainFrom(left) === gain);
    },
  ],
  "check 2": [
    "A row that fits every clue can win at once, and if it doesn’t, it still rules out some codes.",
    (step, code) => codesOf(step).includes(code) && codesOf(step, code).length < codesOf(step).length,
  ],
  "check 3": [
    "It fits every row, so it is the secret. That is the whole method.",
    (step, code) => code === step.secret,
  ],
};

test.each(steps.filter(([, { task }]) => task.judge))(
  "the explanation of %s is true of every row that it accepts",
  (name, step) => {
    const [said, holds] = CLAIMS[name];
    const lesson = LESSONS.find((each) => each.steps.includes(step));
    expect(lesson.text.explanations[lesson.steps.indexOf(step)]).toBe(said);
    expect(accepted(step).filter((code) => !holds(step, code))).toEqual([]);
  },
  60_000,
);

test("a wrong answer is told what is wrong with it", () => {
  const rows = rowsFor("3556", ["1122"]);
  expect(judgeClue({ exact: 2, misplaced: 1 }, "4321", "3315").why).toMatch("Count the exact pegs again");
  expect(judgeClue({ exact: 1, misplaced: 2 }, "4321", "3315").why).toMatch("The exact count is right");
  expect(coversNewColours("3451", rows).marked).toEqual([1]);
  expect(coversNewColours("3344", rows).why).toMatch("at least three");
  expect(changesOnePeg("1133", rows).why).toMatch("You changed 2 pegs");
});

test("each step has its words in both languages, about the same colours", async () => {
  const coloursNamed = async (language) => {
    await speak(language);
    return LESSONS.map(({ text, steps }) => {
      expect([text.prompts.length, text.explanations.length]).toEqual([steps.length, steps.length]);
      return [...text.prompts, ...text.explanations].map((sentence) => sentence.match(/\{\d\}/g));
    });
  };
  expect(await coloursNamed("fr")).toEqual(await coloursNamed("en"));
});
