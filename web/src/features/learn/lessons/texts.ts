import { count, number } from "../../../shared/i18n/format";
import { translate } from "../../../shared/i18n/translate";

export const text = translate(
  {
    where: (lesson: number, step: number, steps: number) => `Lesson ${lesson} · step ${step} of ${steps}`,
    secret: "Secret",
    guess: "Guess",
    answers: "Answers",
    check: "Check",
    right: "That’s it",
    wrong: "Not that one. Look at the clues again.",
    wrongExact: "Count the exact pegs again: the same colour in the same slot.",
    wrongMisplaced:
      "The exact count is right. Set those pegs aside, then pair off the rest: each peg of the secret counts once.",
    tooFewColours: "Use at least three different colours.",
    triedAlready: "You have already ruled out one of these colours, so that peg asks nothing.",
    changed: (pegs: number) => `You changed ${count(pegs, "peg")}. Change exactly one.`,
    narrowed: (before: number, after: number) =>
      `Possible codes: ${number(before)} before, ${number(after)} now`,
    nextStep: "Continue",
    nextLesson: "Next lesson",
    toPuzzles: "Try a puzzle",
  },
  {
    where: (lesson, step, steps) => `Leçon ${lesson} · étape ${step} sur ${steps}`,
    secret: "Secret",
    guess: "Essai",
    answers: "Réponses",
    check: "Vérifier",
    right: "C’est ça",
    wrong: "Ce n’est pas ça. Relisez les indices.",
    wrongExact: "Recomptez les bien placés : même couleur, même case.",
    wrongMisplaced:
      "Le compte des bien placés est bon. Mettez-les de côté, puis associez les autres : chaque pion du secret ne sert qu’une fois.",
    tooFewColours: "Utilisez au moins trois couleurs différentes.",
    triedAlready: "L’une de ces couleurs est déjà éliminée : ce pion ne vous apprendra rien.",
    changed: (pegs) => `Vous avez changé ${count(pegs, "pion")}. Changez-en un seul.`,
    narrowed: (before, after) => `Codes possibles : ${number(before)} avant, ${number(after)} à présent`,
    nextStep: "Continuer",
    nextLesson: "Leçon suivante",
    toPuzzles: "Tenter une énigme",
  },
);
