import type { Refusal } from "../../values";
import { count, number } from "../first/writing";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

const ordinal = (rank: number) => `${rank}${ENDINGS[ORDINALS.select(rank)] ?? "th"}`;

export const span = (seconds: number) =>
  seconds % 60 ? `${seconds} seconds` : count(seconds / 60, { one: "minute", other: "minutes" });

export const rooms = {
  pitch: "One code, everyone at once",
  pitchDetail: "For 2 to 200 people. Put your screen on the wall: they scan it and give a first name.",
  host: "Host a room",
  joinTitle: "Join a room",
  code: "Room code",
  codeHelp: "The 6 characters on the host’s screen, or the link.",
  join: "Join",
  myRooms: "Your rooms",
  youHost: "you host",
  lobby: "Not started",
  finished: "Finished",
  named: (code: string) => `Room ${code}`,
  players: (players: number) => count(players, { one: "player", other: "players" }),
  schedule: (rounds: number, seconds: number | null) =>
    `${count(rounds, { one: "round", other: "rounds" })}${seconds ? ` of ${span(seconds)}` : ", no time limit"}`,

  yourName: "Your first name",
  nameHelp: "Only this room sees it.",
  removed: "The host has taken you out of this room. You can join again.",
  closed: "This room has been closed.",
  toNextRoom: "Go to the next room",

  youAreIn: "You’re in",
  waitingForStart: "Waiting for the host to start…",
  whoIsHere: "Who is here",
  crowd: "The room is filling up. Look for your name on the host’s screen.",
  stale: "No connection to the room. Trying again…",

  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  getReady: "Get ready",
  rivals: "The others’ clues",
  latestClues: "The others’ latest clues",
  allClues: "Show all their clues",
  onRow: (row: number) => `on row ${row}`,
  crackedIn: (tries: number) => `cracked in ${tries}`,
  notCracked: "not cracked",
  giveUpDetail: "You earn nothing in this round. The code is shown when the round ends.",
  keepItSecret: "Keep it to yourself! Your review opens when the round ends.",
  secretLater: "The code and your review come when the round ends.",
  waitingForOthers: "Waiting for the others…",
  timeIsUp: "Time’s up!",

  joinedAfter: "You joined after this round",
  waitingForRound: (round: number) => `Waiting for the host to start round ${round}…`,
  standings: "Standings",
  yourPoints: "Your points",
  rankingHidden: "The host has hidden the ranking.",
  standing: (rank: number, players: number, points: string) =>
    `${ordinal(rank)} of ${number(players)}, with ${points}`,
  total: (points: string) => `${points} in all`,
  yourRows: "Your rows",
  bestGame: "Best game",
  finalResult: "Final result",
  mayPlayAgain: "If the host plays again, you go along.",

  roundBegins: (round: number) => `Round ${round} is on!`,
  backToRoom: "Back to the room",
  report: "Report a name or the room",
  leave: "Leave the room",
  leaveTitle: "Leave this room?",
  leaveDetail: "You can come back with its code, and keep your points.",
  roundEnded: (round: number) => `Round ${round} has ended. This is round ${round + 1}.`,
  keptUntil: (day: string) => `Kept until ${day}`,
  podiumSoon: "Look at the host’s screen: the podium comes next.",
  myGames: "My games",
  underWay: "Under way",
  earlierRounds: "Review a round",
  paused: "Paused. Your time is kept.",
  withItsClass: "Kept as long as its class",
  notForPupils: "Pupils can join only their own class’s lessons.",
};

export const roomClock = { left: "Time left", elapsed: "Time so far" };

/** For screen readers. */
export const roomNews = {
  getReady: (round: number) => `Get ready for round ${round}.`,
  begun: (round: number, seconds: number | null) =>
    `Round ${round} has begun.${seconds ? ` It lasts ${span(seconds)}.` : ""}`,
  lastSeconds: (seconds: number) => `${seconds} seconds left.`,
  roundOver: (round: number) => `Round ${round} is over.`,
  lastRoundOver: "The last round is over.",
};

export const roomProblems = {
  malformed_code: "A room’s code has 6 letters and digits, like K7M 4QX.",
  unknown_room: "No room has this code. Check it on the host’s screen; an old room may have been deleted.",
  not_in_room: "You are not in this room.",
  removed_from_room: "The host has taken you out of this room.",
  barred: "The host has taken you out of this room, and you can’t come back to it.",
  room_locked: "The host has locked this room. Ask them to unlock it.",
  room_finished: "This room’s last round is over.",
  host_not_playing: "You host this room. To play too, say so in its settings.",
  room_full: ({ rule }: Refusal): string =>
    rule === "passed_through"
      ? "Too many people have passed through this room. Ask the host for a new one."
      : "This room is full: it holds 200 players.",
  name_taken:
    "Someone here already has this name. Add a letter, such as a surname’s initial. If it is you on another device, the host can then give you your seat back.",
};
