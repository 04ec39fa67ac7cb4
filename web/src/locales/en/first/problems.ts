import { count } from "./writing";

export const failures = {
  unreachable: "The server can’t be reached. Check your connection, then try again.",
  tooMany: (minutes: number) =>
    `Too many requests. Try again in ${count(minutes, { one: "minute", other: "minutes" })}.`,
  refused: (code: string) => `The server refused this (${code}).`,
};

export const commonProblems = {
  not_signed_in: "You are not signed in. If this keeps happening, allow cookies for this site.",
  session_ended: "You were signed out.",
  restricted: "A moderator has closed this to you. Your notices say why.",
  suspended: "Your account is suspended. Your notices say why.",
  not_found: "This doesn’t exist, or it isn’t yours.",
  game_over: "This game has already ended.",
  too_large: "This is too long to send.",
  pass_required: "This needs the Pass.",
  round_paused: "The round is paused.",
};
