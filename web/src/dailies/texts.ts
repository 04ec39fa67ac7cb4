import { translate } from "../i18n/translate";

export const text = translate(
  {
    today: "Today",
    nextIn: (time: string) => `Next in ${time}`,
    unreachable: "The server can’t be reached",
    streak: (days: number) => (days ? `${days}-day streak` : "Start a streak"),
    "daily-challenge": "One code for everyone · earns points",
    "daily-code": "One code for everyone · sets records",
    atRow: (row: number) => `Resume at row ${row}`,
    finishBy: (time: string) => `Yesterday’s: finish by ${time}`,
    won: (tries: number) => `Cracked in ${tries}`,
    lost: "Not cracked",
    resume: "Resume",
    result: "Result",
    shareResult: (mode: string) => `Share: ${mode}`,
    "giveUp-daily-challenge":
      "It counts as a loss, and ends any daily streak. The code is shown, with no second try.",
    "giveUp-daily-code": "The code is shown, with no second try.",
    playToday: "Play today’s",
    archive: "Past days",
  },
  {
    today: "Aujourd’hui",
    nextIn: (time) => `Prochain dans ${time}`,
    unreachable: "Serveur injoignable",
    streak: (days) => (days ? `Série de ${days} jour${days > 1 ? "s" : ""}` : "Lancez une série"),
    "daily-challenge": "Un code pour tous · à points",
    "daily-code": "Un code pour tous · pour le record",
    atRow: (row) => `Reprendre ligne ${row}`,
    finishBy: (time) => `Partie d’hier : à finir avant ${time}`,
    won: (tries) => `Trouvé en ${tries}`,
    lost: "Non trouvé",
    resume: "Reprendre",
    result: "Résultat",
    shareResult: (mode) => `Partager : ${mode}`,
    "giveUp-daily-challenge":
      "Elle comptera comme une défaite et mettra fin à toute série de défis. Le code sera dévoilé, sans seconde chance.",
    "giveUp-daily-code": "Le code sera dévoilé, sans seconde chance.",
    playToday: "Jouer celui du jour",
    archive: "Jours passés",
  },
);
