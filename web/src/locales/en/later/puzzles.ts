import type { Board } from "../../values";
import { number } from "../first/writing";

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
