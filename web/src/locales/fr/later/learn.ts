import type { Texts } from "../../types";
import { count, number } from "../first/writing";

export const clueFields: Texts["clueFields"] = {
  exact: "Bien placés",
  misplaced: "Mal placés",
  found: "Trouvés en tout",
  bulls: "Taureaux",
  cows: "Vaches",
};

export const codeList: Texts["codeList"] = {
  left: (codes) => count(codes, { one: "code possible", other: "codes possibles" }),
  counting: "Décompte en cours…",
  title: "Codes encore possibles",
  show: "Voir les codes",
  tap: "Touchez-en un pour le placer dans votre ligne.",
  range: (first, last, all) => `${number(first)}–${number(last)} sur ${number(all)}`,
  previous: "Codes précédents",
  next: "Codes suivants",
};

export const solverProblems: Texts["solverProblems"] = {
  solver_busy: "Il y a beaucoup de demandes en même temps. Réessayez dans un instant.",
};

export const objections: Texts["objections"] = {
  cannot: (why) => `Ce n’est pas le code : ${why}.`,
  row: (row, would, had) => `la ligne ${row} aurait obtenu ${would}, et non ${had.exact} et ${had.misplaced}`,
  hint: (slot) => `l’aide a donné une autre couleur en case ${slot}`,
  repeats: "ici, le secret ne répète aucune couleur",
};

export const learn: Texts["learn"] = {
  yourRow: "Votre ligne",
  lessons: "Leçons",
  lessonsDone: (done, all) => `Leçons terminées : ${done} sur ${all}`,
  allDone: "Vous avez toute la méthode",
  allDoneDetail: "Mettez-la en pratique à l’Entraînement, avec le coach à vos côtés.",
  start: "Commencer",
  resume: "Continuer",
  done: "Terminée",
  puzzles: "Énigmes en un coup",
  solved: (puzzles) => count(puzzles, { one: "résolue", other: "résolues" }),
  reading: "À lire",
  pages: [
    "Les règles",
    "Guide de stratégie",
    "Questions et réponses",
    "Fair-play",
    "Conditions d’utilisation",
    "Confidentialité",
  ],
  worksheets: "Fiches à imprimer",
};
