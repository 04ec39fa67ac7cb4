import type { Texts } from "../../types";
import { plural } from "./writing";

export const dailies: Texts["dailies"] = {
  nextIn: (time) => `Prochain dans ${time}`,
  unreachable: "Serveur injoignable",
  atRow: (row) => `Reprendre ligne ${row}`,
  finishBy: (time) => `Partie d’hier : à finir avant ${time}`,
  won: (tries) => `Trouvé en ${tries}`,
  lost: "Non trouvé",
  outOfTime: "Temps écoulé",
  resume: "Reprendre",
  result: "Résultat",
  "giveUp-daily-challenge":
    "Elle comptera comme une défaite et mettra fin à toute série de défis. Le code sera dévoilé, sans seconde chance.",
  "giveUp-daily-code": "Le code sera dévoilé, sans seconde chance.",
  playToday: "Jouer celui du jour",
  archive: "Jours passés",
  closed: (day) => `Cette partie du ${day} est close. Celle d’aujourd’hui a besoin du serveur.`,
  streakFigure: "série en cours",
  streak: (days) => `Série de ${days} ${plural(days, { one: "jour", other: "jours" })}`,
  "daily-challenge": "Un seul code, le même pour tous.",
  "daily-code": "Le plus facile",
};
