import { callAsPlayer } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";

/** The most rows that the solver takes. */
export const MAX_ROWS = 30;
const MOST_TURNS = 6;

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
