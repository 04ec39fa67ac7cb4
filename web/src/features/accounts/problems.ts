import type { ProblemTexts } from "../../shared/api/problems";
import type { Schemas } from "../../shared/api/types";
import { nameProblems } from "../../shared/forms/nameProblems";
import { textsOf } from "../../shared/i18n/texts";

const weak = textsOf("weakPasswords");
const sentences = textsOf("accountProblems");

function whyWeak({ rule, min }: Schemas["Problem"]): string {
  if (rule === "too_short") return weak.too_short(min);
  return rule === "entirely_numeric" || rule === "too_similar" ? weak[rule] : weak.too_common;
}

export const accountProblems = (): ProblemTexts => ({
  ...nameProblems,
  ...sentences,
  weak_password: whyWeak,
});
