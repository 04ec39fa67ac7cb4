import type { Texts } from "../../types";
import { count, list, number } from "../first/writing";

export const praise: Texts["praise"] = {
  firstTry: "Du premier coup, quelle chance !",
  flawless: "Un sans-faute !",
  lucky: "La chance vous a souri !",
  sharp: "Brillant !",
  justInTime: "Juste à temps !",
  wellPlayed: "Bien joué !",
  quick: "C’était rapide !",
  gotThere: "Vous l’avez eu !",
  unlucky: "Du bon jeu, des indices ingrats.",
};

export const figures: Texts["figures"] = {
  recent: (skills) => `Logique de vos dernières parties : ${list(skills.map(number))}`,
  bestOfWeek: "Votre meilleure partie de la semaine",
  newLevel: (level) => `${level} atteint`,
  streak: (wins) => `${number(wins)} victoires de suite`,
  bestStreak: (wins) => `${number(wins)} victoires de suite : votre record`,
  missed: (row) => `Un seul code restait ligne ${row} : à résoudre`,
  skill: "logique",
  luck: "chance",
  points: "points",
  details: "Détails",
  meaning:
    "Sur 100. La logique dit si vos essais ont bien réduit les codes possibles ; la chance, si les indices vous ont aidé.",
  levelUp: (level) => `${level} !`,
  sendCode: "Envoyer ce code à un ami",
  sum: (left, multiplier) => `(100 + 10 × ${left} en réserve) × ${multiplier}`,
};

export const skill: Texts["skill"] = {
  title: "Logique",
  graph: "Votre logique au fil du temps",
  on: (skill, day) => `${skill} le ${day}`,
  up: (points, over) => `En hausse de ${points} en ${count(over, { one: "partie", other: "parties" })}.`,
  means:
    "Elle dit à quel point vos essais éliminent des codes, chance à part : à 100, on ne fait pas mieux. Classique, Expert, Taureaux et vaches et l’Entraînement ne comptent pas.",
  mean: "Sur vos 20 dernières parties jouées jusqu’au bout",
  after: (left) =>
    `Elle s’affichera dans ${count(left, { one: "partie jouée", other: "parties jouées" })} jusqu’au bout.`,
};

const seen = (what: string) => (showing: number, all: number) =>
  `Dans ${showing} de vos ${all} dernières parties, ${what}.`;

export const insights: Texts["insights"] = {
  costliest: "Ce qui vous coûte le plus",
  examples: "Les parties qui le montrent",
  cost: (points) => `Cela retire ${count(points, { one: "point", other: "points" })} à votre logique.`,
  contradictions: "Des essais déjà exclus",
  contradictionsSeen: seen(
    "vous avez joué un code qu’une ligne précédente excluait, sans apprendre grand-chose",
  ),
  contradictionsAdvice: "Avant de valider une ligne, comparez-la à chaque indice.",
  contradictionsPractice: "Apprendre à vérifier un essai",
  weak_openings: "Des ouvertures faibles",
  weak_openingsSeen: seen("votre première ligne a laissé bien plus de codes qu’il ne fallait"),
  weak_openingsAdvice: "Ouvrez avec trois ou quatre couleurs différentes.",
  weak_openingsPractice: "Apprendre à ouvrir",
  missed_wins: "Des victoires sûres, manquées",
  missed_winsSeen: seen("il ne restait qu’un code et vous en avez joué un autre"),
  missed_winsAdvice: "Après quelques lignes, prenez le temps de déduire.",
  missed_winsPractice: "Résoudre vos victoires manquées",
  practisePuzzles: "S’exercer avec des énigmes",
};
