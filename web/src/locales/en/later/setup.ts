export const presets = {
  children: "Children",
  standard: "Standard",
  blanks: "With blanks",
  super: "Super",
  "super-blanks": "Super with blanks",
  giant: "Giant",
  "bulls-and-cows": "Bulls and Cows",
  lock: "Lock riddle",
};

export const setup = {
  presets: "Well-known boards",
  blanksHelp: "A blank is played as one more colour.",
  distinct: "No repeats in guesses",
  distinctHelp: "A guess can’t hold a colour twice. With ten colours, this is Bulls and Cows.",
  pegs: "Pegs",
  colours: "Number of colours",
  attempts: "Attempts",
  repeatsHelp: "The secret may hold a colour more than once.",
  impossible: (pegs: number, colours: number) =>
    `${pegs} pegs from ${colours} colours is impossible without repeats. Add a colour, or allow repeats.`,
  noSecret: "Impossible rules",
  secrets: "Secrets",
  multiplier: "Multiplier",
  bestWin: "Best win",
  paidAttempts: "Attempts beyond 12 earn no extra points.",
  open: "You have a Custom game open",
  openDetail: "Finish it, or give it up, before you start one with other rules. Giving up counts as a loss.",
  resume: "Resume it",
  giveUpAndStart: "Give it up and start",
  changeRules: "Change the rules",
};

export const difficultyNames = {
  beginner: "Beginner",
  standard: "Standard",
  advanced: "Advanced",
  expert: "Expert",
};
