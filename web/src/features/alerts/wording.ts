import { textsOf } from "../../shared/i18n/texts";
import { chosenName } from "../players/names";
import type { Alert } from "./unseen";

const challengeText = textsOf("challengeOffer");
const rematchText = textsOf("rematchOffer");
const text = textsOf("alerts");

export function headline({ kind, outcome, opponent }: Alert): string {
  if (outcome) return text[outcome];
  const name = chosenName(opponent) ?? text.someone;
  if (kind === "turn") return text.turn(name);
  return (kind === "challenge" ? challengeText : rematchText).from(name);
}
