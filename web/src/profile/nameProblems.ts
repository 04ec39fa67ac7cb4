import type { ProblemTexts } from "../api/problems";
import type { Schemas } from "../api/types";
import { wordRules } from "../fairplay/nameRules";
import { translate } from "../i18n/translate";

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
  },
);

const text = translate(
  { refused: "This name can’t be used. Choose another." },
  { refused: "Ce nom n’est pas accepté. Choisissez-en un autre." },
);

function nameProblem(refusal: Refusal): string {
  const sentence = { ...wordRules, ...rules }[refusal.rule ?? ""] ?? text.refused;
  return typeof sentence === "string" ? sentence : sentence(refusal);
}

export const nameProblems: ProblemTexts = { invalid_name: nameProblem, nickname_taken: nameProblem };
