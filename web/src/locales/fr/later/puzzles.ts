import type { Texts } from "../../types";
import { number } from "../first/writing";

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
