import type { Texts } from "../../types";
import { plural } from "./writing";

export const dailies: Texts["dailies"] = {
  today: "Aujourd’hui",
  nextIn: (time) => `Prochain dans ${time}`,
  unreachable: "Serveur injoignable",
  streak: (days) =>
    days ? `Série de ${days} ${plural(days, { one: "jour", other: "jours" })}` : "Lancez une série",
  "daily-challenge": "Avec répétitions · points et série",
  "daily-code": "Plus facile : sans répétition · pour le record",
  atRow: (row) => `Reprendre ligne ${row}`,
  finishBy: (time) => `Partie d’hier : à finir avant ${time}`,
  won: (tries) => `Trouvé en ${tries}`,
  ahead: (percent) => `mieux que ${percent} %`,
  next: (name) => `Ensuite : ${name}`,
  lost: "Non trouvé",
  outOfTime: "Temps écoulé",
  resume: "Reprendre",
  result: "Résultat",
  shareResult: (mode) => `Partager : ${mode}`,
  "giveUp-daily-challenge":
    "Elle comptera comme une défaite et mettra fin à toute série de défis. Le code sera dévoilé, sans seconde chance.",
  "giveUp-daily-code": "Le code sera dévoilé, sans seconde chance.",
  playToday: "Jouer celui du jour",
  archive: "Jours passés",
  closed: (day) => `Cette partie du ${day} est close. Celle d’aujourd’hui a besoin du serveur.`,
};
