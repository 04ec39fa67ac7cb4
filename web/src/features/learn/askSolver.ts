import type { Game } from "../../rules/game";
import { callAsPlayer } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";

/** The most rows that the solver takes. */
export const MAX_ROWS = 30;
const MOST_TURNS = 6;

/** A game as the solver takes it. Each of `hints` is the rows that had been played when a slot was revealed. */
export const solverBody = ({ rules, secret, guesses }: Omit<Game, "resigned">, hints: number[] = []) => ({
  rules,
  secret,
  guesses: guesses.slice(0, MAX_ROWS),
  hints: hints
    .map((played, slot) => ({ row: played + 1, place: slot + 1 }))
    .filter(({ row }) => row <= MAX_ROWS),
});

/** Asks again while the solver is busy, as when a whole class asks at once. */
export async function inItsTurn<T>(ask: () => Promise<T>): Promise<T> {
  for (let turn = 1; ; turn++) {
    try {
      return await ask();
    } catch (error) {
      if (turn === MOST_TURNS || !(error instanceof Problem && error.code === "solver_busy")) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, turn * (200 + 600 * Math.random())));
  }
}

export const askSolver: typeof callAsPlayer = (request) => inItsTurn(() => callAsPlayer(request));
