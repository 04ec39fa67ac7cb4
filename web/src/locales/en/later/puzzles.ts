import type { Board } from "../../values";
import { count, list, number, plural } from "../first/writing";

export const puzzles = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  title: (grade: string) => `${grade} puzzle`,
  size: ({ pegs, colours }: Board) => `${pegs} pegs, ${colours}\u00a0colours`,
  prompt: "Exactly one code fits these rows. Find it.",
  reveal: "Show the answer",
  solved: "Solved!",
  shown: "The answer",
  run: (puzzles: number) => `${number(puzzles)} in a row at the first go`,
  next: "Next puzzle",
};

const pegs = (amount: number) => (amount ? count(amount, { one: "peg", other: "pegs" }) : "no peg");
const steps = (numbers: number[]) =>
  `${plural(numbers.length, { one: "step", other: "steps" })} ${list(numbers.map(number))}`;

export const reasoning = {
  title: "How to find it",
  answer: "The code",
  colours: (row: number, found: number) => `Row ${row} has ${pegs(found)} of a right colour.`,
  digits: (row: number, found: number) =>
    `Row ${row} has ${found ? count(found, { one: "right digit", other: "right digits" }) : "no right digit"}.`,
  places: (row: number, exact: number) => `Row ${row} has ${pegs(exact)} in the right place.`,
  scored: (row: number, clue: string) => `Row ${row} scored ${clue}.`,
  so: "So:",
  with: (earlier: number[]) => `With ${steps(earlier)}, that means:`,
  from: (earlier: number[]) => `From ${steps(earlier)}:`,
  tooLarge: "This board has too many codes to tell it step by step.",
  tooLong: "It takes too many rows to tell step by step.",
};

export const runs = {
  streakRules: "In each puzzle, exactly one code fits the rows. They get harder, and there is no clock.",
  stormRules: "In each puzzle, exactly one code fits the rows. They get harder, and a miss costs 10 seconds.",
  aboutToday: "Today’s run is the same for everyone, and is played once. All runs work offline.",
  todaysRun: "Today’s run",
  newRun: "New run",
  todayDone: (solved: string) => `Today’s run: ${solved}`,
  puzzle: (place: number) => `Puzzle ${place}`,
  streakPass: "Stop, and show the answer",
  stormPass: "Skip, for 10 seconds",
  penalty: "−10 s",
  timeLeft: "Time left",
  secondsLeft: (seconds: number) => `${count(seconds, { one: "second", other: "seconds" })} left`,
  streakOver: (solved: string) => `Streak over: ${solved}`,
  stormOver: (solved: string) => `Time’s up: ${solved}`,
  newBest: "New personal best",
  runOf: (day: string) => `Run of ${day}`,
  missed: "Missed: try again",
  retrying: (place: number) => `Puzzle ${place}, again. It counts for nothing.`,
  backToResult: "Back to the result",
};

export const missedWins = {
  prompt: (day: string) => `In your game of ${day}, these rows left one code. Find it.`,
  none: "No missed win to solve",
  noneDetail: "When only one code is left and you play another, that position comes here as a puzzle.",
  wasLast: "That was the last one for now.",
};
