import { duration } from "../../shared/i18n/format";
import { translate } from "../../shared/i18n/translate";
import { words } from "../../shared/i18n/words";
import type { GameRecord } from "./records";

export const text = translate(
  {
    time: "Time",
    newRecord: "New record",
    yourRecord: (record: string) => `Your record: ${record}`,
  },
  {
    time: "Temps",
    newRecord: "Nouveau record",
    yourRecord: (record) => `Votre record : ${record}`,
  },
);

export const recordText = ({ tries, milliseconds }: GameRecord): string =>
  milliseconds === null ? words.tries(tries) : `${words.tries(tries)} · ${duration(milliseconds)}`;
