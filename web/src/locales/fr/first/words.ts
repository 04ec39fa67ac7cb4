import { facts } from "../../grammar";
import type { Texts } from "../../types";
import { count } from "./writing";

export const words: Texts["words"] = {
  earth: ["orange", "jaune", "vert", "rouge", "noir", "blanc", "sable", "brun", "gris", "prune"],
  vivid: ["orange", "jaune", "vert", "rouge", "bleu", "lilas", "rose", "turquoise", "gris", "prune"],
  symbols: ["rond", "triangle", "carré", "losange", "étoile", "croix", "hexagone", "anneau", "cœur", "lune"],
  clue: ({ exact, misplaced }) =>
    `${count(exact, { one: "bien placé", other: "bien placés" })}, ${count(misplaced, { one: "mal placé", other: "mal placés" })}`,
  board: ({ pegs, colours, repeats, guesses }) => {
    if (guesses === "distinct" && colours === 10) return facts(`${pegs} chiffres`, "tous différents");
    const usual = repeats ? "répétitions" : "sans répétition";
    return facts(
      `${pegs} pions`,
      `${colours} couleurs`,
      guesses === "distinct" ? "toutes différentes" : usual,
    );
  },
  tries: (tries) => count(tries, { one: "essai", other: "essais" }),
  attempts: (attempts) => count(attempts, { one: "essai", other: "essais" }),
  points: (points) => count(points, { one: "point", other: "points" }),
  repeats: "Couleurs répétées",
  assistant: "Assistant",
  back: "Retour",
  cancel: "Annuler",
  close: "Fermer",
  home: "Accueil",
  howToPlay: "Comment jouer",
  level: (level) => `Niveau ${level}`,
  loading: "Chargement…",
  me: "Moi",
  pickNickname: "Choisir un pseudo",
  play: "Jouer",
  records: "Records",
  retry: "Réessayer",
  rules: "Règles",
  settings: "Réglages",
  share: "Partager",
  tryMyCode: "Trouve mon code",
};

export const modeNames: Texts["modeNames"] = {
  classic: "Classique",
  expert: "Expert",
  "bulls-and-cows": "Taureaux et vaches",
  "daily-code": "Code du jour",
  solo: "Solo",
  practice: "Entraînement",
  "daily-challenge": "Défi quotidien",
  custom: "Personnalisé",
  "duel-computer": "Duel contre l’ordinateur",
  "duel-online": "Duel en ligne",
  "duel-local": "Chacun son tour",
  room: "Salon",
  race: "Course",
  "first-steps": "Premiers pas",
  cup: "Coupe",
  homework: "Devoir",
};
