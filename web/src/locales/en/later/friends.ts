import { count, list, plural } from "../first/writing";

const people = (names: string[], others: number) =>
  list(others ? [...names, count(others, { one: "other", other: "others" })] : names);

export const friends = {
  start: "Play with friends",
  firstName: "Friends",
  pitch: "See how your friends crack the same code, day after day.",
  results: "Results",
  week: "Last seven days",
  tapToSee: "Tap a row to see the game",
  nobodyYet: "Nobody has played yet",
  playToday: "Play today’s challenge",
  inviteSome: "Invite friends",
  inviteTo: (group: string) => `Invite people to “${group}”`,
  nobodyIn: (group: string) => `${group}: nobody else has played yet`,
  gameOf: (day: string) => `Challenge of ${day}`,
  coloursLater: "Their colours show once you have finished that day’s challenge, or it has closed.",
  havePlayed: (names: string[], others: number) =>
    `${people(names, others)} ${plural(names.length + others, { one: "has", other: "have" })} played`,
  toPlay: (names: string[], others: number) =>
    `${people(names, others)} ${plural(names.length + others, { one: "hasn’t", other: "haven’t" })} played yet`,
};

export const together = {
  waiting: "waiting for you",
  waitingForYou: "Waiting for you",
  sameCode: "Race on the same code",
  hideACode: "Hide a code for someone",
  ranksDetail: "World, country, groups",
};
