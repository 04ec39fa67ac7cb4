import type { ProblemTexts } from "../../shared/api/problems";
import type { Schemas } from "../../shared/api/types";
import { nameProblems } from "../../shared/forms/nameProblems";
import { translate } from "../../shared/i18n/translate";

const weak = translate(
  {
    too_short: (least?: number) => `This password is too short: use ${least} characters at least.`,
    entirely_numeric: "A password can’t be made of digits alone.",
    too_similar: "This password is too like your nickname.",
    too_common: "This password is too common, so it is easy to guess.",
  },
  {
    too_short: (least) => `Ce mot de passe est trop court : il faut au moins ${least} caractères.`,
    entirely_numeric: "Un mot de passe ne peut pas contenir que des chiffres.",
    too_similar: "Ce mot de passe ressemble trop à votre pseudo.",
    too_common: "Ce mot de passe est trop courant, donc facile à deviner.",
  },
);

function whyWeak({ rule, min }: Schemas["Problem"]): string {
  if (rule === "too_short") return weak.too_short(min);
  return rule === "entirely_numeric" || rule === "too_similar" ? weak[rule] : weak.too_common;
}

const sentences = translate(
  {
    wrong_credentials: "The nickname or the password is wrong.",
    wrong_password: "The password is wrong.",
    wrong_recovery_code: "The nickname or the recovery code is wrong. A code works only once.",
    already_an_account: "You are already signed in to an account.",
    not_an_account: "You are not signed in to an account.",
  },
  {
    wrong_credentials: "Le pseudo ou le mot de passe est incorrect.",
    wrong_password: "Le mot de passe est incorrect.",
    wrong_recovery_code: "Le pseudo ou le code de secours est incorrect. Un code ne sert qu’une fois.",
    already_an_account: "Vous utilisez déjà un compte.",
    not_an_account: "Aucun compte n’est connecté.",
  },
);

export const accountProblems = (): ProblemTexts => ({
  ...nameProblems,
  ...sentences,
  weak_password: whyWeak,
});
