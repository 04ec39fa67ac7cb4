export const setup = {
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
