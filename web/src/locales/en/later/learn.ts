import type { Clue } from "../../values";
import { count, number } from "../first/writing";

export const clueFields = {
  exact: "Exact",
  misplaced: "Misplaced",
  found: "Found in all",
  bulls: "Bulls",
  cows: "Cows",
};

export const codeList = {
  left: (codes: number) => `${count(codes, { one: "code", other: "codes" })} left`,
  counting: "Counting the codes…",
  title: "Codes that still fit",
  show: "Show the codes",
  tap: "Tap one to put it in your row.",
  range: (first: number, last: number, all: number) => `${number(first)}–${number(last)} of ${number(all)}`,
  previous: "Previous codes",
  next: "Next codes",
};

export const solverProblems = {
  solver_busy: "Many people are asking at once. Try again in a moment.",
};

export const objections = {
  cannot: (why: string) => `This can’t be the code: ${why}.`,
  row: (row: number, would: string, had: Clue) =>
    `row ${row} would have scored ${would}, not ${had.exact} and ${had.misplaced}`,
  hint: (slot: number) => `a hint gave another colour for slot ${slot}`,
  repeats: "here the secret repeats no colour",
};

export const learn = {
  yourRow: "Your row",
  lessons: "Lessons",
  lessonsDone: (done: number, all: number) => `${done} of ${all} lessons done`,
  allDone: "You have the whole method",
  allDoneDetail: "Put it to work in Practice, with the coach beside you.",
  start: "Start",
  resume: "Continue",
  done: "Done",
  puzzles: "One-move puzzles",
  solved: (puzzles: number) => `${number(puzzles)} solved`,
  reading: "To read",
  pages: ["The rules", "Strategy guide", "Questions and answers", "Fair play", "Terms of use", "Privacy"],
  worksheets: "Worksheets to print",
};
