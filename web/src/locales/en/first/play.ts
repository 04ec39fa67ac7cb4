export const play = {
  repeatsHelp: "The secret may hold a colour more than once.",
  repeatsLater: "This game has begun, so the change applies to the next one.",
  hint: "Hint",
  hintsLeft: (left: number) => `Hint, ${left} left`,
  hinted: (colour: string, slot: number) => `Hint: ${colour} in slot ${slot}`,
  hints: "Hints",
  unscored: "Unscored",
  gone: "It has been replaced on another device, or another player is using this one.",
  cannotOpen: "This game can’t be opened",
};
