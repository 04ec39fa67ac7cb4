import { codesLeft } from "../../../deduction/codesLeft";
import { coloursOf } from "../../../rules/board";
import { type Code, score } from "../../../rules/clue";
import { textsOf } from "../../../shared/i18n/texts";
import { markedBy, objectionTo } from "../objection";
import { BOARD, changesOnePeg, coversNewColours, fitsEveryRow, rowsFor, type Step, type Task } from "./tasks";

export interface Lesson {
  /** In its address, and in storage. */
  name: string;
  /** One prompt and one explanation for each step. */
  text: { title: string; summary: string; prompts: readonly string[]; explanations: readonly string[] };
  steps: Step[];
}

const step = (secret: Code, guesses: Code[], task: Task): Step => ({ secret, guesses, task });
const giveClue = (secret: Code, guess: Code) => step(secret, [], { kind: "clue", guess });
const howMany = (answerFor: (code: Code) => number, options = [0, 1, 2, 3, 4]): Task => ({
  kind: "number",
  options,
  answerFor,
});
const colourIn = (slot: number): Task => ({
  kind: "colour",
  options: coloursOf(BOARD),
  answerFor: (code) => Number(code[slot - 1]),
});

function countCodes(secret: Code, guesses: Code[], options: number[]): Step {
  const task = howMany((code) => codesLeft(BOARD, rowsFor(code, guesses)).length, options);
  return step(secret, guesses, task);
}

function countFound(secret: Code, guess: Code): Step {
  const task = howMany((code) => score(code, guess).exact + score(code, guess).misplaced);
  return step(secret, [guess], task);
}

const rowAgainst = (secret: Code, guesses: Code[], about: Code) =>
  step(secret, guesses, {
    kind: "row",
    about,
    options: guesses.map((_, index) => index + 1),
    answerFor: (code) => markedBy(objectionTo(about, BOARD, rowsFor(code, guesses)))[0] ?? 0,
  });

const cover: Task = { kind: "build", judge: coversNewColours };
const fit: Task = { kind: "build", judge: fitsEveryRow };
const lastTwoColours = howMany((code) => [...code].filter((peg) => peg >= "5").length);

export const LESSONS: Lesson[] = [
  {
    name: "clues",
    text: textsOf("cluesLesson"),
    steps: [giveClue("4321", "3315"), giveClue("5631", "5566"), giveClue("2244", "4423")],
  },
  {
    name: "cover",
    text: textsOf("coverLesson"),
    steps: [
      step("6625", [], cover),
      step("3556", ["1122"], cover),
      countCodes("5665", ["1122", "3344"], [2, 8, 16, 81]),
    ],
  },
  {
    name: "found",
    text: textsOf("foundLesson"),
    steps: [
      countFound("1352", "1234"),
      step("1536", ["1122", "3344"], lastTwoColours),
      step("2143", ["1234"], fit),
    ],
  },
  {
    name: "one-peg",
    text: textsOf("onePegLesson"),
    steps: [
      step("1536", ["1234"], { kind: "build", judge: changesOnePeg }),
      step("1564", ["1234", "1235"], colourIn(4)),
      step("1632", ["1234", "1634"], colourIn(2)),
    ],
  },
  {
    name: "check",
    text: textsOf("checkLesson"),
    steps: [
      rowAgainst("3632", ["1122", "1344"], "1356"),
      step("3632", ["1122", "1344"], fit),
      step("2516", ["3344", "1256", "2156", "2534"], fit),
    ],
  },
];
