import { textsOf } from "../../shared/i18n/texts";
import type { Alert } from "./unseen";

const text = textsOf("alerts");

export function headline({ kind, outcome, opponent }: Alert): string {
  if (outcome) return text[outcome];
  return text[kind as Exclude<typeof kind, "result">](opponent?.nickname ?? text.aGuest);
}
