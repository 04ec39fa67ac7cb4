import { expect, test } from "vitest";
import { score } from "../../rules/clue";
import { changeSetting } from "../../settings/settings";
import { everySecret, fitting } from "../bruteForce.test-support";
import { LESSONS } from "./lessons";
import { BOARD, changesOnePeg, coversNewColours, judgeClue, rowsFor } from "./tasks";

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

test("any first guess that the lesson takes rules out most codes", () => {
  const secrets = everySecret(BOARD);
  const step = stepNamed["cover 1"];
  for (const guess of accepted(step).filter((_, index) => index % 7 === 0)) {
    const clue = JSON.stringify(score(step.secret, guess));
    expect(secrets.filter((code) => JSON.stringify(score(code, guess)) === clue).length).toBeLessThan(
      1296 / 2,
    );
  }
});

test("a wrong answer is told what is wrong with it", () => {
  changeSetting("language", "en");
  const rows = rowsFor("3556", ["1122"]);
  expect(judgeClue({ exact: 2, misplaced: 1 }, "4321", "3315").why).toMatch("Count the exact pegs again");
  expect(judgeClue({ exact: 1, misplaced: 2 }, "4321", "3315").why).toMatch("The exact count is right");
  expect(coversNewColours("3451", rows).marked).toEqual([1]);
  expect(coversNewColours("3344", rows).why).toMatch("at least three");
  expect(changesOnePeg("1133", rows).why).toMatch("You changed 2 pegs");
});

test("each step has its words in both languages, about the same colours", () => {
  const coloursNamed = (language) => {
    changeSetting("language", language);
    return LESSONS.map(({ text, steps }) => {
      expect([text.prompts.length, text.explanations.length]).toEqual([steps.length, steps.length]);
      return [...text.prompts, ...text.explanations].map((sentence) => sentence.match(/\{\d\}/g));
    });
  };
  expect(coloursNamed("fr")).toEqual(coloursNamed("en"));
});
