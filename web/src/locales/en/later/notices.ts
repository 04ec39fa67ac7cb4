import type { Notice } from "../../values";
import { words } from "../first/words";

export const notices = {
  title: "Notices",
  none: "No moderator has written to you.",
  isNew: "New",
  inForce: "In force",
  undone: "Undone",
  about: "About:",
  reason: "Reason:",
  appeal: "Appeal",
  why: "Why is this decision wrong?",
  once: "A moderator will read this, and answer here. You can appeal each decision once.",
  waiting: "Your appeal is waiting for an answer.",
  answered: "Your appeal has been answered.",
  upheld: "Your appeal was upheld",
  reply: "Your report was answered",
  asked: "You wrote:",
  nameKept: "The name that was chosen since stays. The earlier one can be used again.",
};

/** In the past tense, so that each stays true once its decision has ended. */
export const noticeHeadings = {
  rename_player: "Your nickname was changed",
  hide_nickname: "Your nickname was hidden",
  rename_group: "Your group was renamed",
  hide_group: "Your group was hidden",
  rename_seat: "Your name in a room was changed",
  remove_seat: "You were removed from a room",
  close_room: "Your room was closed",
  delete_score: "One of your scores was deleted",
  remove_race: "One of your races was removed",
  tell_rival: "A race against you was removed",
  reset_scores: "Your scores were reset",
  restrict_duels: "Online duels and races were closed to you",
  restrict_groups: "Groups were closed to you",
  restrict_leaderboards: "Leaderboards were closed to you",
  suspend: "Your account was suspended",
  undo: "A decision was undone",
  answer: "Your appeal was answered",
};

export const noticeEffects = {
  rename_player: ({ before, after }: Notice) =>
    `“${before}” became “${after}”. You are free to choose another.`,
  hide_nickname: ({ before }: Notice) =>
    `While your nickname is “${before}” or one like it, others don’t see it and you are off the leaderboards.`,
  rename_group: ({ before, after }: Notice) => `“${before}” became “${after}”.`,
  hide_group: ({ before }: Notice) => `Nobody can see or join “${before}”.`,
  rename_seat: ({ before, after }: Notice) => `“${before}” became “${after}”.`,
  remove_seat: ({ before }: Notice) =>
    `You were there as “${before}”, and can’t join that room again. You keep your games.`,
  close_room: ({ before }: Notice) =>
    `Nobody can join room ${before} or play in it. You can still download its results.`,
  delete_score: ({ before }: Notice) => `It was worth ${words.points(Number(before))}.`,
  reset_scores: ({ before }: Notice) =>
    `They were worth ${words.points(Number(before))}. Any race rating starts again.`,
  remove_race: ({ before }: Notice) =>
    `It was played on ${before}. Your rating was worked out again without it.`,
  tell_rival: ({ before }: Notice) =>
    `It was played on ${before}. This decision is not about you, but your rating was worked out again without that race.`,
  restrict_duels: () => "You can finish those under way, but not start or join another.",
  restrict_groups: () =>
    "You can see and leave your groups, but not create, join or manage one, nor host a new room.",
  restrict_leaderboards: () => "You can’t see them, and you aren’t listed. Your points are kept.",
  suspend: () =>
    "You can’t play online, and the clocks of your duels are stopped. You can still appeal, export your data or delete your account.",
  undo: ({ after }: Notice) => (after ? `The name “${after}” was given back.` : "It no longer applies."),
  answer: () => "The moderator kept the decision.",
};

export const noticeGrounds = {
  offensive: "an offensive or illegal name.",
  impersonation: "a name that misleads, or poses as someone else.",
  personal_details: "personal details or a link in a name.",
  cheating: "cheating, or rigging a leaderboard.",
  automation: "automated play, or overloading the server.",
  harassment: "bothering other players.",
  other: "see the moderator’s message.",
};
