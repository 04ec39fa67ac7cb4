import type { ProblemTexts } from "../api/problems";
import type { Schemas } from "../api/types";
import { textsOf } from "../i18n/texts";

const rules: Partial<Record<string, string | ((refusal: Refusal) => string)>> = textsOf("nameRules");
const text = textsOf("nameProblems");
const wordRules: Record<string, string> = textsOf("refusedWords");

type Refusal = Schemas["Problem"];

function nameProblem(refusal: Refusal): string {
  const rule = refusal.rule ?? "";
  // The host can allow whatever these refuse.
  if (wordRules[rule]) return `${wordRules[rule]} ${text.mistaken}`;
  const sentence = rules[rule] ?? text.refused;
  return typeof sentence === "string" ? sentence : sentence(refusal);
}

export const nameProblems: ProblemTexts = { invalid_name: nameProblem, nickname_taken: nameProblem };
