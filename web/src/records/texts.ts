import { duration } from "../i18n/format";
import { translate } from "../i18n/translate";
import { words } from "../i18n/words";
import type { GameRecord } from "./records";

export const text = translate(
  {
    time: "Time",
    newRecord: "New record",
    yourRecord: (record: string) => `Your record: ${record}`,
    withRepeats: "With repeats",
    withoutRepeats: "Without repeats",
    none: "No win yet",
    keep: "Ask the browser to keep them",
    kept: "The browser won’t clear them by itself.",
    explanation:
      "A record is your fewest tries; at equal tries, the shorter time. The clock runs from the first peg, while the board is in view. Records stay in this browser and are never sent.",
  },
  {
    time: "Temps",
    newRecord: "Nouveau record",
    yourRecord: (record) => `Votre record : ${record}`,
    withRepeats: "Avec répétitions",
    withoutRepeats: "Sans répétition",
    none: "Pas encore de victoire",
    keep: "Demander au navigateur de les garder",
    kept: "Le navigateur ne les effacera pas de lui-même.",
    explanation:
      "Un record, c’est votre plus petit nombre d’essais et, à égalité, le temps le plus court. Le chrono part au premier pion et ne tourne que si le plateau est affiché. Les records restent dans ce navigateur et ne sont jamais envoyés.",
  },
);

export const recordText = ({ tries, milliseconds }: GameRecord): string =>
  milliseconds === null ? words.tries(tries) : `${words.tries(tries)} · ${duration(milliseconds)}`;
