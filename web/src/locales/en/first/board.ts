import type { Clue } from "../../values";
import { editor } from "./editor";
import { count } from "./writing";

const inDigits = (sentence: string) => sentence.replace("colour", "digit");

export const howToPlay = {
  goal: "Find the hidden row of pegs. Each row that you submit gets a clue:",
  exact: "Exact",
  exactMeans: "right colour, right place",
  misplaced: "Misplaced",
  misplacedMeans: "right colour, another place",
  anonymous: "A clue never says which pegs it is about.",
  gotIt: "Got it",
  controls: "Controls",
  touch: [
    "Tap a colour to place it, and a peg to remove it. Tap an empty slot to fill it next.",
    "Tap an earlier row to copy it.",
    "With the pencil on, or by a long press or right click: cross out a colour, or hold a peg for the next row.",
  ],
  keys: "Keyboard",
  keyNames: ["← →", "↑ ↓", "Backspace", "Enter", "C", "H", "X"],
  pegUses: ["place a colour", "pick a slot", "change its colour"],
  keyUses: ["remove a peg", "send the row", "copy the last row", "hold a peg", "then a digit: cross it out"],
};

export const bulls = {
  clue: ({ exact, misplaced }: Clue) =>
    `${count(exact, { one: "bull", other: "bulls" })}, ${count(misplaced, { one: "cow", other: "cows" })}`,
  goal: "Find the hidden digits, all different. Each row that you submit gets a clue:",
  exact: "Bull",
  exactMeans: "right digit, right place",
  misplaced: "Cow",
  misplacedMeans: "right digit, another place",
  anonymous: "A clue never says which digits it is about.",
  touch: howToPlay.touch.map(inDigits),
  pegUses: howToPlay.pegUses.map(inDigits),
  notesHelp: inDigits(editor.notesHelp),
  repeated: (digit: string) => inDigits(editor.repeated(digit)),
};

export const board = {
  guesses: "Guesses",
  rows: "Board",
  row: (row: number) => `Row ${row}`,
  currentRow: (row: number, attempts: number | null) => `Row ${row}${attempts ? ` of ${attempts}` : ""}`,
  copyRow: (row: number) => `Copy row ${row}`,
  sending: "Sending",
  notSent: "Not sent",
  noConnection: "No connection. Your row is saved, and will be sent by itself.",
  needsServer: "The server can’t be reached, and it holds this game’s secret.",
  slow: "The server is slow to answer.",
  slowRow: "The server is slow to answer. Your row is saved, and will be sent by itself.",
  lastAttempt: "Last attempt",
  menu: "Menu",
  giveUp: "Give up",
  giveUpTitle: "Give up this game?",
  giveUpEnds: "The game ends, and the code is shown.",
  giveUpLoses: "It counts as a loss, and the code is shown.",
  repeatTitle: "Play this row again?",
  repeatDetail: (row: number) => `Row ${row} was the same, so it will get the same clue.`,
  repeatYes: "Play it again",
  won: (tries: number) => `Cracked in ${count(tries, { one: "try", other: "tries" })}!`,
  lost: "Not this time",
  secretWas: "The code was",
  review: "Review",
  playAgain: "Play again",
};

export const unplayedRow = {
  movedOn: "This game moved on in another tab or on another device, so your row was not played.",
  timeRanOut: "This game’s time had run out, so your row was not played.",
  alreadyEnded: "This game had already ended, so your row was not played.",
  replaced: "That game is no longer open, so your row was not played.",
  closedAndReplaced: "That day had closed, so your row was not played. This is today’s game.",
};
