import type { Board } from "../../../rules/board";
import { number } from "../../../shared/i18n/format";
import { translate } from "../../../shared/i18n/translate";

export const text = translate(
  {
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    title: (grade: string) => `${grade} puzzle`,
    size: ({ pegs, colours }: Board) => `${pegs} pegs, ${colours}\u00a0colours`,
    prompt: "Exactly one code fits these rows. Find it.",
    reveal: "Show the answer",
    solved: "Solved!",
    shown: "The answer",
    run: (puzzles: number) => `${number(puzzles)} in a row at the first go`,
    next: "Next puzzle",
  },
  {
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
  },
);
