const score = (names: string[], wins: number[]) => `${names[0]} ${wins[0]} – ${wins[1]} ${names[1]}`;

export const passAndPlay = {
  explanation: "Two players, one device. Each sets a secret, then you guess in turn: fewer tries wins.",
  nameOf: ["First player", "Second player"],
  player: (number: number) => `Player ${number}`,
  sameNames: "Give the two players different names.",
  score,
  round: (round: number) => `Round ${round}`,
  handOver: (name: string) => `Hand the device to ${name}`,
  lookAway: (name: string) => `${name}, look away while the secret is set.`,
  ready: (name: string) => `I am ${name}`,
  setSecret: (name: string, rival: string) => `${name}, set a secret for ${rival}`,
  lockIn: "Lock it in",
  turnOf: (name: string) => `${name}’s turn`,
  passTo: (name: string) => `Pass to ${name}`,
  matchingTurn: (name: string) => `Cracked! ${name} has one turn to draw level.`,
  playOn: (name: string) => `Let ${name} play on`,
  wins: (name: string) => `${name} wins!`,
  nobodyWins: "Nobody wins",
  giveUpFirst: (name: string, rival: string) =>
    `${name} loses this round. The codes stay hidden while ${rival}, who must still crack the code to win, plays on.`,
  giveUpLast: (verdict: string) => `Both codes are shown, and the round ends on “${verdict}”.`,
  reviewOf: (name: string) => `Review: ${name}`,
  newPlayers: "Change players or rules",
  startOverTitle: "Start a new match?",
  startOverDetail: "This round and the score will be forgotten.",
  startOver: "New match",
};
