export const site = {
  nextCode: "A new code comes at midnight, Paris time.",
  passAndPlay: "Two players, one device",
};

export const embed = {
  modes: "Modes",
  notKept: "This browser keeps nothing for this frame, so records last until the page is closed.",
  unknown: (option: string, choices: string) =>
    `In this frame’s address, “${option}” must be one of: ${choices}.`,
};

export const recordsFile = {
  title: "In a file",
  explanation: "To keep your records, lessons, puzzles and settings, or to take them to another device.",
  save: "Save to a file",
  open: "Read a file",
  read: "The file has been read. Where both had a record, the better one stays.",
  tooLarge: "This file is over 1 MB, so it isn’t one of Pegwise’s records. Nothing has changed.",
  foreign: "This isn’t a whole file of Pegwise’s records. Nothing has changed.",
  newer: "A newer version of Pegwise saved this file. Reload the page, then try again.",
  damaged: "The records in this file are damaged. Nothing has changed.",
};
