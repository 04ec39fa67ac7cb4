export const alerts = {
  title: "New for you",
  won: "You won a duel",
  lost: "You lost a duel",
  draw: "You drew a duel",
  turn: (name: string) => `${name} accepted: your turn`,
  someone: "Someone",
  triesTo: (mine: string, theirs: number) => `${mine} to ${theirs}`,
  markAllSeen: "Mark all as seen",
  allSeen: "Nothing new is left.",
};
