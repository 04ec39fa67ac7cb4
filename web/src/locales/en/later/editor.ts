export const secretPicker = {
  yourCode: "Your code",
  pickForMe: "Pick for me",
  repeatsRefused: "These rules allow each colour only once in a secret.",
  digitsRefused: "These rules allow each digit only once in a secret.",
  hide: "Hide my code",
  hideHelp: "Neither shown nor read aloud.",
  hiddenPeg: "hidden peg",
  hiddenCode: (placed: number, pegs: number) => `Your hidden code, ${placed} of ${pegs} placed`,
  order: (colours: string) =>
    `Type the colours’ numbers in this field, or press their buttons, which are in this order: ${colours}.`,
  colours: "Colours",
  anyColour: "Unnamed colour",
};
