export const recordList = {
  withRepeats: "With repeats",
  withoutRepeats: "Without repeats",
  none: "No win yet",
};

export const recordsHelp = {
  keep: "Ask the browser to keep them",
  kept: "The browser won’t clear them by itself.",
  explanation:
    "A record is your fewest tries; at equal tries, the shorter time. The clock runs from the first peg, while the board is in view. Records stay in this browser and are never sent.",
};
