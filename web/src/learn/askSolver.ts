import { callAsPlayer } from "../api/client";
import { Problem, type ProblemTexts } from "../api/problems";
import { translate } from "../i18n/translate";

/** The most rows that the solver takes. */
export const MAX_ROWS = 30;
const MOST_TURNS = 6;

export const solverProblems: ProblemTexts = translate(
  {
    solver_busy: "Many people are asking at once. Try again in a moment.",
    game_in_progress:
      "These are the rows of a game that you are still playing here. Finish it, then open its review.",
  },
  {
    solver_busy: "Il y a beaucoup de demandes en même temps. Réessayez dans un instant.",
    game_in_progress:
      "Ce sont les lignes d’une partie que vous jouez encore ici. Terminez-la, puis ouvrez son analyse.",
  },
);

/** Like `callAsPlayer`, but waits its turn, as when a whole class asks at once. */
export const askSolver: typeof callAsPlayer = async (request) => {
  for (let turn = 1; ; turn++) {
    try {
      return await callAsPlayer(request);
    } catch (error) {
      if (turn === MOST_TURNS || !(error instanceof Problem && error.code === "solver_busy")) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, turn * (200 + 600 * Math.random())));
  }
};
