import type { Board } from "../../values";
import { list, plural } from "../first/writing";

const listed = (rows: number[]) => list(rows.map(String));

export const assistant = {
  subtitle: "For a game on a real board",
  board: "Board",
  rows: "Rows entered",
  edit: (row: number) => `Edit row ${row}`,
  remove: (row: number) => `Remove row ${row}`,
  removed: (row: number) => `Row ${row} removed`,
  undo: "Undo",
  restored: (row: number) => `Row ${row} is back`,
  saved: (row: number, clue: string) => `Row ${row}: ${clue}`,
  entering: (row: number) => `Row ${row} and its clue`,
  editing: (row: number) => `Editing row ${row}`,
  add: "Add the row",
  save: "Save the row",
  clear: "Clear",
  clearTitle: "Remove all the rows?",
  clearDetail: "The board’s size stays as it is.",
  clearYes: "Remove them",
  advice: "Advice",
  best: "Best next guess",
  answer: "It can only be",
  cracked: "Cracked!",
  use: "Use it",
  inProgress: "These are rows of a game that you are still playing here. Finish it, then open its review.",
  noCode: "No code fits",
  conflict: (rows: number[]) =>
    rows.length > 1
      ? `Rows ${listed(rows)} contradict each other. Check their pegs and clues.`
      : `No code gives row ${listed(rows)} that clue. Check its pegs and its clue.`,
  tooManyKeys: (keys: number, pegs: number) =>
    `This clue is impossible: it counts ${keys} pegs, and a row has only ${pegs}.`,
  noOtherPlace: (exact: number) =>
    `This clue is impossible: with ${exact} exact, the last peg has no other place to go.`,
  tooManyRows: (most: number) => `The Assistant takes at most ${most} rows. Remove one to add this one.`,
  offBoard: (rows: number[], { pegs, colours }: Board) =>
    `${plural(rows.length, { one: `Row ${listed(rows)} doesn’t`, other: `Rows ${listed(rows)} don’t` })} fit a board of ${pegs} pegs and ${colours} colours. Change the board or the rows.`,
};
