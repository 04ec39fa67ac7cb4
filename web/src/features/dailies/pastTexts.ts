import type { ProblemTexts } from "../../shared/api/problems";
import type { Schemas } from "../../shared/api/types";
import { count } from "../../shared/i18n/format";
import { translate } from "../../shared/i18n/translate";

/** For what follows a daily: how everyone did, and the archive. */
export const text = translate(
  {
    everyone: "How everyone did",
    chart: "Players by tries",
    players: (players: number) => count(players, "player"),
    average: (tries: number) => `Average: ${count(tries, "try", "tries")}`,
    which: "Daily",
    explanation: "A day closes at 01:00 in Paris. After that, anyone can play its code again, unscored.",
    empty: "No day has closed yet. Come back tomorrow.",
    stillOpen: "This day has not closed yet.",
    unscored: (day: string) => `${day} · unscored`,
  },
  {
    everyone: "Résultats de tous",
    chart: "Joueurs par nombre de tentatives",
    players: (players) => count(players, "joueur"),
    average: (tries) => `Moyenne : ${count(tries, "essai")}`,
    which: "Jeu du jour",
    explanation:
      "Une journée se termine à 1 h du matin, heure de Paris. Son code peut ensuite être rejoué, sans points.",
    empty: "Aucune journée n’est encore terminée. Revenez demain.",
    stillOpen: "Cette journée n’est pas encore terminée.",
    unscored: (day) => `${day} · sans points`,
  },
);

export const problems: ProblemTexts = translate(
  { unknown_day: "There is no daily for this day.", not_found: "There is no daily for this day." },
  { unknown_day: "Il n’y a pas de code pour ce jour.", not_found: "Il n’y a pas de code pour ce jour." },
);

export const summaryFacts = ({ players, average_tries: average }: Schemas["Summary"]): string[] => [
  text.players(players),
  ...(average === null ? [] : [text.average(Math.round(average * 10) / 10)]),
];
