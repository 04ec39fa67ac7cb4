import type { ApiGame } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";

const endReasons = textsOf("endReasons");
const raceOutcomes = textsOf("raceOutcomes");
const text = textsOf("profile");

export const outcomeText = (status: "playing" | "won" | "lost", tries: number): string =>
  status === "won" ? text.won(tries) : text[status];

/** How a finished game went. A race goes by its outcome, since a code can be cracked in a race that is lost. */
export function endText({ race_outcome, end_reason, status, rows, given }: ApiGame): string {
  if (race_outcome) return raceOutcomes[race_outcome];
  return end_reason && end_reason !== "cracked"
    ? endReasons[end_reason]
    : outcomeText(status, rows.length - given);
}
