import type { ProblemTexts } from "../api/problems";
import type { Schemas } from "../api/types";
import { translate } from "../i18n/translate";
import { wordRules } from "./nameRules";

type Refusal = Schemas["Problem"];

/** Why a nickname or a group's name is refused: one sentence for each `rule` that the server names. */
const rules: Partial<Record<string, string | ((refusal: Refusal) => string)>> = translate(
  {
    too_short: ({ min }: Refusal) => `This is too short: use ${min} characters at least.`,
    too_long: ({ max }: Refusal) => `This is too long: use ${max} characters at most.`,
    character: ({ character }: Refusal) =>
      `“${character}” can’t be used. Keep to letters, digits, spaces and - _ ' .`,
    no_letter: "Use at least one letter or digit.",
    required: "An account signs in by its nickname, so it keeps one.",
    taken: "This nickname is taken.",
    too_alike: "This nickname is too like another player’s.",
    removed: "This is too like a name that a moderator has removed.",
  },
  {
    too_short: ({ min }) => `C’est trop court : il faut au moins ${min} caractères.`,
    too_long: ({ max }) => `C’est trop long : ${max} caractères au plus.`,
    character: ({ character }) =>
      `« ${character} » n’est pas accepté. Utilisez des lettres, des chiffres, des espaces et - _ ' .`,
    no_letter: "Il faut au moins une lettre ou un chiffre.",
    required: "Un compte se connecte avec son pseudo : il doit en garder un.",
    taken: "Ce pseudo est déjà pris.",
    too_alike: "Ce pseudo ressemble trop à celui d’un autre joueur.",
    removed: "Cela ressemble trop à un nom que la modération a retiré.",
  },
);

const text = translate(
  {
    refused: "This name can’t be used. Choose another.",
    mistaken: "If yours is refused by mistake, report a problem.",
  },
  {
    refused: "Ce nom n’est pas accepté. Choisissez-en un autre.",
    mistaken: "En cas d’erreur, signalez un problème.",
  },
);

function nameProblem(refusal: Refusal): string {
  const rule = refusal.rule ?? "";
  // The host can allow whatever these refuse.
  if (wordRules[rule]) return `${wordRules[rule]} ${text.mistaken}`;
  const sentence = rules[rule] ?? text.refused;
  return typeof sentence === "string" ? sentence : sentence(refusal);
}

export const nameProblems: ProblemTexts = { invalid_name: nameProblem, nickname_taken: nameProblem };
