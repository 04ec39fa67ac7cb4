import type { Refusal } from "../../values";

/** Why a nickname or a group's name is refused: one sentence for each `rule` that the server names. */
export const nameRules = {
  too_short: ({ min }: Refusal) => `This is too short: use ${min} characters at least.`,
  too_long: ({ max }: Refusal) => `This is too long: use ${max} characters at most.`,
  character: ({ character }: Refusal) =>
    `“${character}” can’t be used. Keep to letters, digits, spaces and - _ ' . & + / , °`,
  no_letter: "Use at least one letter or digit.",
  required: "An account signs in by its nickname, so it keeps one.",
  taken: "This nickname is taken.",
  too_alike: "This nickname is too like another player’s.",
  removed: "This is too like a name that a moderator has removed.",
};

export const nameProblems = {
  refused: "This name can’t be used. Choose another.",
  mistaken: "If yours is refused by mistake, report a problem.",
};

/** By the `rule` of an `invalid_name` problem: what a nickname or a group's name may not say. */
export const refusedWords = {
  offensive: "A name can’t be insulting, hateful or sexual.",
  staff: "A name can’t pose as the people who run the game.",
  reserved: "The game keeps this name for its guests or its computer.",
  email: "A name can’t hold an e-mail address.",
  link: "A name can’t hold a link.",
  phone: "A name can’t hold a phone number.",
  address: "A name can’t hold a street address.",
};
