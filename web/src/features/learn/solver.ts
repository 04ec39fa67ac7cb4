import type { Board } from "../../rules/board";
import type { Row } from "../../rules/clue";
import type { Game } from "../../rules/game";
import { api, call, callAsPlayer } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";
import type { Schemas } from "../../shared/api/types";
import { MAX_ROWS } from "./maxRows";

const MOST_TURNS = 6;

/** A game that has ended with at least one row. */
export interface EndedGame extends Pick<Game, "rules" | "secret" | "guesses"> {
  /** Its id on the server, if it is kept there. */
  stored?: string;
  /** For each hint, the rows that had been played when it was taken. */
  hints?: number[];
}

export type Summary = Schemas["GameSummary"] & Partial<Schemas["OwnSummary"]>;

const bodyOf = ({ rules, secret, guesses, hints = [] }: EndedGame) => ({
  rules,
  secret,
  guesses: guesses.slice(0, MAX_ROWS),
  hints: hints
    .map((played, slot) => ({ row: played + 1, place: slot + 1 }))
    .filter(({ row }) => row <= MAX_ROWS),
});

/** Asks again while the solver is busy, as when a whole class asks at once. */
async function inItsTurn<T>(ask: () => Promise<T>): Promise<T> {
  for (let turn = 1; ; turn++) {
    try {
      return await ask();
    } catch (error) {
      if (turn === MOST_TURNS || !(error instanceof Problem && error.code === "solver_busy")) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, turn * (200 + 600 * Math.random())));
  }
}

const askAsPlayer: typeof callAsPlayer = (request) => inItsTurn(() => callAsPlayer(request));

const questions = {
  advice: (rules: Board, rows: Row[]) =>
    askAsPlayer(() => api.POST("/api/v1/solver/advice", { body: { rules, rows } })),
  review: (game: EndedGame) => askAsPlayer(() => api.POST("/api/v1/solver/reviews", { body: bodyOf(game) })),
  /** It makes no guest, and the server keeps nothing of a game that it didn't have. */
  summary: (game: EndedGame) =>
    inItsTurn<Summary>(() =>
      game.stored
        ? call(api.GET("/api/v1/games/{id}/summary", { params: { path: { id: game.stored } } }))
        : call(api.POST("/api/v1/solver/summaries", { body: bodyOf(game) })),
    ),
};

/** It rates guesses, which the page never does. Where there is none, screens show what the page can count. */
export const solver = questions as typeof questions | null;
