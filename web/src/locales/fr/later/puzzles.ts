import type { Texts } from "../../types";
import { count, list, number, plural } from "../first/writing";

export const puzzles: Texts["puzzles"] = {
  easy: "Facile",
  medium: "Moyenne",
  hard: "Difficile",
  title: (grade) => `Énigme ${grade.toLowerCase()}`,
  size: ({ pegs, colours }) => `${pegs} pions, ${colours}\u00a0couleurs`,
  prompt: "Un seul code respecte ces lignes. Trouvez-le.",
  reveal: "Voir la réponse",
  solved: "Résolue !",
  shown: "La réponse",
  run: (puzzles) => `${number(puzzles)} de suite du premier coup`,
  next: "Énigme suivante",
};

const has = (row: number, amount: number, forms: { one: string; other: string }) =>
  `La ligne ${row} ${amount ? `a ${count(amount, forms)}` : `n’a aucun ${forms.one}`}.`;
const steps = (numbers: number[]) =>
  `${plural(numbers.length, { one: "l’étape", other: "les étapes" })} ${list(numbers.map(number))}`;

export const reasoning: Texts["reasoning"] = {
  title: "Comment le trouver",
  answer: "Le code",
  colours: (row, found) =>
    has(row, found, { one: "pion d’une bonne couleur", other: "pions d’une bonne couleur" }),
  digits: (row, found) => has(row, found, { one: "bon chiffre", other: "bons chiffres" }),
  places: (row, exact) => has(row, exact, { one: "pion bien placé", other: "pions bien placés" }),
  scored: (row, clue) => `La ligne ${row} a obtenu ${clue}.`,
  so: "Donc :",
  with: (earlier) => `Avec ${steps(earlier)}, cela donne :`,
  from: (earlier) => `D’après ${steps(earlier)} :`,
  tooLarge: "Ce plateau compte trop de codes pour l’expliquer pas à pas.",
  tooLong: "Il faut trop de lignes pour l’expliquer pas à pas.",
};

export const runs: Texts["runs"] = {
  streakRules: "Dans chaque énigme, un seul code respecte les lignes. Elles se corsent, sans chrono.",
  stormRules:
    "Dans chaque énigme, un seul code respecte les lignes. Elles se corsent, et une erreur coûte 10 secondes.",
  aboutToday:
    "La manche du jour est la même pour tous, et ne se joue qu’une fois. Tout fonctionne hors ligne.",
  todaysRun: "Manche du jour",
  newRun: "Nouvelle manche",
  todayDone: (solved) => `Manche du jour : ${solved}`,
  puzzle: (place) => `Énigme ${place}`,
  streakPass: "Arrêter, et voir la réponse",
  stormPass: "Passer, contre 10 secondes",
  penalty: "−10 s",
  timeLeft: "Temps restant",
  secondsLeft: (seconds) => `Plus que ${count(seconds, { one: "seconde", other: "secondes" })}`,
  streakOver: (solved) => `Fin de la série : ${solved}`,
  stormOver: (solved) => `Temps écoulé : ${solved}`,
  newBest: "Nouveau record",
  runOf: (day) => `Manche du ${day}`,
  missed: "Manquées : à refaire",
  retrying: (place) => `Énigme ${place}, à nouveau. Elle ne compte pas.`,
  backToResult: "Retour au résultat",
};

export const missedWins: Texts["missedWins"] = {
  prompt: (day) => `Dans votre partie du ${day}, ces lignes ne laissaient qu’un code. Trouvez-le.`,
  none: "Aucune victoire manquée à résoudre",
  noneDetail:
    "Quand il ne reste qu’un code et que vous en jouez un autre, la position devient une énigme ici.",
  wasLast: "C’était la dernière pour l’instant.",
};
