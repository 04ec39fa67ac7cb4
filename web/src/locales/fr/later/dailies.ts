import type { Texts } from "../../types";
import { count } from "../first/writing";

export const pastDailies: Texts["pastDailies"] = {
  everyone: "Résultats de tous",
  chart: "Joueurs par nombre de tentatives",
  players: (players) => count(players, { one: "joueur", other: "joueurs" }),
  average: (tries) => `Moyenne : ${count(tries, { one: "essai", other: "essais" })}`,
  aheadOf: (percent) => `Mieux que ${percent} % des autres`,
  groups: "Dans vos groupes",
  firstInGroup: "Personne d’autre n’a joué",
  among: (beaten, level, better) =>
    [beaten && `devant ${beaten}`, level && `à égalité avec ${level}`, better && `derrière ${better}`]
      .filter(Boolean)
      .join(", "),
  which: "Jeu du jour",
  empty: "Aucune journée n’est encore terminée. Revenez demain.",
  stillOpen: "Cette journée n’est pas encore terminée.",
  unscored: (day) => `${day} · sans points`,
  explanation: "Quand une journée est close pour tout le monde, son code peut être rejoué, sans points.",
};

export const pastDailyProblems: Texts["pastDailyProblems"] = {
  unknown_day: "Il n’y a pas de code pour ce jour.",
  not_found: "Il n’y a pas de code pour ce jour.",
};
