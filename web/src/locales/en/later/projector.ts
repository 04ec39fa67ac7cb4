import { count, number, plural } from "../first/writing";
import { span } from "./rooms";

const tries = (used: number) => count(used, { one: "try", other: "tries" });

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
  rankingHidden: "ranking hidden",
  fullScreen: "Full screen",
  start: (round: number) => `Start round ${round}`,
  chooseSecret: "Set the secret",
  secretFor: (round: number) => `The secret of round ${round}`,
  secretHelp: "On a projector, type the colours’ numbers: everyone can see where you click.",
  startedElsewhere: "This round was started in another window, without this code.",
  cracked: (cracked: number, players: number) => `${cracked} of ${players} cracked`,
  endRound: "End the round",
  endTitle: (round: number) => `End round ${round} now?`,
  endDetail: "Everyone sees the code. Those who have not cracked it get no points for this round.",
  endYes: "End it",
  sheet: "Results sheet",
  sheetFile: (code: string) => `Pegwise room ${code}`,
  sheetAsCsv: "Results as CSV",
  pause: "Pause",
  resume: "Go on",
  isPaused: "Paused",
  missing: (pupils: number) => `${number(pupils)} missing`,
};

export const hostProblems = {
  no_players: "Nobody has joined yet. Wait for a name to appear, or play too, in Settings.",
  not_the_host: "Only the room’s host can do this.",
  room_started: "The first round has started, so the settings can no longer change.",
  round_under_way: "A round is under way. End it first.",
  wrong_number: "This room has moved on in another window.",
  secret_not_allowed: "You play in this room, so you can’t choose its code.",
  invalid_rules: "These rules allow no code. Add a colour, or allow repeats.",
  invalid_code: "This code doesn’t fit the room’s rules, which may have changed in another window.",
  invalid_secret: "This code doesn’t fit the room’s rules, which may have changed in another window.",
  unknown_player: "This player is no longer in the room.",
};

export const wall = {
  everyone: "Everyone’s clues",
  row: (row: number) => `row ${row}`,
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
  coloursLeft: "Still possible",
  slot: (slot: number) => `Slot ${slot}`,
  nobodyCracked: "Nobody cracked it",
  nobodyCrackedDetail: "The code wins this round.",
  triesTaken: "Tries taken",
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
  tieBreak: "At equal points, the faster comes first.",
  theEnd: "The end",
  thanks: "Well played, everyone!",
  noPoints: "The codes kept their secrets this time.",
  ownPoints: "Your points are on your own screen.",
  lastRound: "Last round",
  playAgain: "Play again",
  nextRoom: "Open the next room",
  hostsPoints: (points: string) => `The host has ${points}.`,
};

export const roomSettings = {
  rounds: "Rounds",
  clock: "Time for each",
  clockOf: span,
  noClock: "No time limit",
  showsRanking: "Show the ranking",
  showsRankingHelp: "Otherwise each player sees only their own points. Your sheet has everyone’s.",
  hostPlays: "I play too",
  hostPlaysHelp: "The codes are then drawn at random.",
  ownName: "Your name",
  done: "Done",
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
  barTitle: (name: string) => `Bar ${name}?`,
  barred: "Removed, and barred from this room.",
  removeWhileLocked: "They can’t join again while the room is locked.",
  removedForNow: "Removed.",
  barredList: "Barred",
  liftBar: "Lift the bar",
  missing: "Missing:",
  freeName: "Free this name",
  freeNameHelp: "For a wrong tap, or a change of device. Its games stay.",
  handover: "Give this seat to another device",
  handoverHelp: (name: string) =>
    `Have ${name} join on the new device under any other name, then tap that name here. It becomes ${name} again, with the same games.`,
  handedOver: (name: string) => `${name} is back, on the new device.`,
};

export const manageRoom = {
  title: "This room",
  name: "The room’s name",
  nameHelp: "Such as “6B, Tuesday”. Its players see it, and it names your sheet.",
  save: "Save",
  delete: "Delete the room",
  deleteTitle: "Delete this room?",
  deleteDetail: "Its names and its sheet go for good. Each player keeps their own games.",
  deleted: "The room has been deleted.",
};
