import { number } from "../../shared/i18n/format";
import { translate } from "../../shared/i18n/translate";

export const text = translate(
  {
    yourRow: "Your row",
    lessons: "Lessons",
    lessonsDone: (done: number, all: number) => `${done} of ${all} lessons done`,
    allDone: "You have the whole method",
    allDoneDetail: "Put it to work in Practice, with the coach beside you.",
    start: "Start",
    resume: "Continue",
    done: "Done",
    puzzles: "One-move puzzles",
    solved: (puzzles: number) => `${number(puzzles)} solved`,
    tools: "Tools",
    practice: "Play with the coach",
    reading: "To read",
    pages: ["The rules", "Strategy guide", "Questions and answers", "Fair play", "Terms of use", "Privacy"],
  },
  {
    yourRow: "Votre ligne",
    lessons: "Leçons",
    lessonsDone: (done, all) => `Leçons terminées : ${done} sur ${all}`,
    allDone: "Vous avez toute la méthode",
    allDoneDetail: "Mettez-la en pratique à l’Entraînement, avec le coach à vos côtés.",
    start: "Commencer",
    resume: "Continuer",
    done: "Terminée",
    puzzles: "Énigmes en un coup",
    solved: (puzzles) => `${number(puzzles)} ${puzzles > 1 ? "résolues" : "résolue"}`,
    tools: "Outils",
    practice: "Jouer avec le coach",
    reading: "À lire",
    pages: [
      "Les règles",
      "Guide de stratégie",
      "Questions et réponses",
      "Fair-play",
      "Conditions d’utilisation",
      "Confidentialité",
    ],
  },
);
