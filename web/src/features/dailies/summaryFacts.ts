import type { Schemas } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";

const text = textsOf("pastDailies");

export const summaryFacts = ({ players, average_tries: average }: Schemas["Summary"]): string[] => [
  text.players(players),
  ...(average === null ? [] : [text.average(Math.round(average * 10) / 10)]),
];
