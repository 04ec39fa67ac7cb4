import { count, number, plural } from "../first/writing";

const tries = (used: number) => count(used, { one: "try", other: "tries" });
const rounds = (played: number) => count(played, { one: "round", other: "rounds" });
const clock = (seconds: number) =>
  seconds % 60 ? `${seconds} seconds` : count(seconds / 60, { one: "minute", other: "minutes" });

export const projector = {
  lobby: "Join the room",
  scanOrOpen: "Scan, or open",
  qrCode: "QR code to join the room",
  sendLink: "Send the link",
  joinAt: "Join at",
  joinTitle: "Join the room",
  locked: "The room is locked",
  onlyThisComputer: "Only this computer can open that address. To let phones in, start Pegwise again with",
  players: "Who is here",
  nobodyYet: "Names appear here as people join.",
  here: (players: number) => `${number(players)} here`,
  plan: (planned: number, seconds: number | null) =>
    seconds ? `${rounds(planned)} of ${clock(seconds)}` : `${rounds(planned)} with no clock`,
  rankingHidden: "ranking hidden",
  fullScreen: "Full screen",
  start: (round: number) => `Start round ${round}`,
  chooseSecret: "Choose the code",
  secretFor: (round: number) => `The code of round ${round}`,
  secretHelp: "On a projector, type the colours’ numbers: everyone can see where you click.",
  startedElsewhere: "This round was started in another window, without this code.",
  round: (round: number, planned: number) => `Round ${round} of ${planned}`,
  roundOver: (round: number, planned: number) => `End of round ${round} of ${planned}`,
  getReady: "Get ready",
  cracked: (cracked: number, players: number) => `${cracked} of ${players} cracked`,
  endRound: "End the round",
  endTitle: (round: number) => `End round ${round} now?`,
  endDetail: "Everyone sees the code. Those who have not cracked it get no points for this round.",
  endYes: "End it",
  sheet: "Results sheet",
  sheetFile: (code: string) => `Pegwise room ${code}`,
  roundStarts: (round: number) => `Round ${round} has started.`,
  lastSeconds: "Less than 30 seconds left.",
  roundEnded: (secret: string, cracked: number, players: number) =>
    `The round is over. The code was ${secret}. ${cracked} of ${players} cracked it.`,
};

export const wall = {
  everyone: "Everyone’s clues",
  row: (rows: number) => `row ${rows}`,
  crackedIn: (used: number) => `in ${used}`,
  notStarted: "not started",
  stuckCount: (players: number) => `${players} stuck for a minute`,
  notStartedCount: (players: number) => `${players} not started`,
};

/** What a screen reader says of a player, after their name. */
export const wallStates = {
  not_started: (_: number) => wall.notStarted,
  playing: tries,
  stuck: (used: number) => `stuck after ${tries(used)}`,
  cracked: (used: number) => `cracked in ${tries(used)}`,
  lost: (used: number) => `not cracked after ${tries(used)}`,
  unfinished: (used: number) => `unfinished after ${tries(used)}`,
};

export const reveal = {
  secret: "The code was",
  bestBy: (name: string, used: number) => `How ${name} cracked it in ${used}`,
  best: (used: number) => `How it was cracked in ${used}`,
  rows: "The best game",
  previousRow: "Previous row",
  nextRow: "Next row",
  afterRow: (row: number, before: number) =>
    `Row ${row}: from ${count(before, { one: "possible code", other: "possible codes" })} to`,
  codesLeft: (codes: number) => plural(codes, { one: "code left", other: "codes left" }),
  lastRow: (row: number, before: number) =>
    before === 1 ? `Row ${row}: the only code left` : `Row ${row}: 1 chance in ${number(before)}`,
  cracked: "Cracked!",
  theCodesLeft: "The codes left",
  coloursLeft: "Colours still possible",
  slot: (slot: number) => `Slot ${slot}`,
  nobodyCracked: "Nobody cracked it",
  nobodyCrackedDetail: "The code wins this round.",
  standings: "Standings",
  pointsUnit: (points: number) => plural(points, { one: "point", other: "points" }),
  triesTaken: "Tries taken",
  reviewMine: "Review my game",
  stop: "Stop here",
  stopTitle: (round: number) => `Stop after round ${round}?`,
  stopDetail: "The other rounds will not be played. The points so far are final.",
  toPodium: "Show the podium",
  toEnd: "Finish",
};

export const podium = {
  title: "Podium",
  places: ["1st", "2nd", "3rd"],
  andOthers: (others: number) => `and ${others} others`,
  theEnd: "The end",
  thanks: "Well played, everyone!",
  noPoints: "The codes kept their secrets this time.",
  ownPoints: "Your points are on your own screen.",
  summary: (players: number, played: number) =>
    `${count(players, { one: "player", other: "players" })} · ${rounds(played)}`,
  lastRound: "Last round",
  playAgain: "Play again",
  nextRoom: "Open the next room",
};

export const roomSettings = {
  rounds: "Rounds",
  clock: "Time for each",
  clockOf: (seconds: number | null) => (seconds ? clock(seconds) : "No clock"),
  showsRanking: "Show the ranking",
  showsRankingHelp: "Otherwise each player sees only their own points. Your sheet has everyone’s.",
  hostPlays: "I play too",
  hostPlaysHelp: "The codes are then drawn at random.",
  ownName: "Your name",
  save: "Save",
};

export const roomPlayers = {
  title: "Players",
  lock: "Lock the room",
  lockHelp: "Nobody new can join.",
  find: "Find a name",
  noSuchName: "Nobody here has that name.",
  nobody: "Nobody has joined yet.",
  about: (name: string) => `Player: ${name}`,
  name: "Name",
  rename: "Rename",
  remove: "Remove",
  removeHelp: "They can join again.",
  removed: "Removed. They can join again.",
  bar: "Remove and bar",
  barHelp: "They can’t come back to this room.",
  barred: "Removed, and barred from this room.",
};
