export const today = {
  neverPlayed: "Never played? Four pegs are hidden. Guess them, and each guess earns a clue.",
  solo: "As many games as you like",
  lesson: "A first lesson",
  week: (won: number) => `Won on ${won} of the last 7 days`,
};
