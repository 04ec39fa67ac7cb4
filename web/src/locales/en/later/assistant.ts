import type { Board } from "../../values";
import { list, plural } from "../first/writing";

const listed = (rows: number[]) => list(rows.map(String));

export const assistant = {
  subtitle: "For a game on a real board",
  board: "Board",
  look: "Its pegs",
  usualLook: "As in Pegwise",
  digits: "Digits",
  ownBox: "My own box",
  boxColour: (colour: number) => `Colour ${colour}`,
  blank: "blank",
  clues: "Its clues",
  withMisplaced: "Exact and misplaced",
  withFound: "Exact and found in all",
  foundHelp: "“1 in the right place, 3 found” then means 1 exact, 2 misplaced.",
  foundInAll: "found in all",
  shortlisted: "The best of a shortlist: there are too many guesses to compare them all.",
  fewerFound: (exact: number, found: number) =>
    `This clue is impossible: the ${found} found in all must include the ${exact} exact.`,
  mayCountAll:
    "If your game counts the exact pegs among those found, say so in the board’s settings, at the top.",
  repeatedIn: (rows: number[]) =>
    `${plural(rows.length, { one: `Row ${listed(rows)} holds`, other: `Rows ${listed(rows)} hold` })} a repeat, which a guess can’t on this board. Change the board or the rows.`,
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
  typedClue: (exact: number, found: number) => `${exact} exact\n${found} found`,
  earlierRows: "And the rows so far?",
  earlierRowsDetail: "What did the two numbers that you entered for them count?",
};
