export const coaching = {
  useful: "It may still be a useful probe.",
  tellsNothing: "It would tell you nothing new.",
  twoLeft: "Better to try one of the two codes left.",
  oneLeft: "Only one code is left.",
  fits: "This row fits every clue so far.",
  clashes: "This row can’t be the code.",
  hide: "Hide the codes",
  waiting: "Fill a row, and the coach checks it against your clues.",
};
