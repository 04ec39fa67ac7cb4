import { boardKey } from "../../rules/board";
import type { Game } from "../../rules/game";
import { api, call } from "../../shared/api/client";
import type { ApiGame, Schemas } from "../../shared/api/types";
import { inItsTurn, solverBody } from "../learn/askSolver";

/** A game that has ended with at least one row. */
export interface EndedGame extends Pick<Game, "rules" | "secret" | "guesses"> {
  /** Its id on the server, if it is kept there. */
  stored?: string;
  /** For each hint, the rows that had been played when it was taken. */
  hints?: number[];
}

export type Summary = Schemas["GameSummary"] & Partial<Schemas["OwnSummary"]>;

/** Rounded down, so that only a game with no better guess shows 100. */
export const shownSkill = Math.floor;

export const endedGameOf = ({ id, rules, secret, rows, given }: ApiGame): EndedGame | null =>
  secret && rows.length && !given
    ? { stored: id, rules, secret, guesses: rows.map(({ code }) => code) }
    : null;

const asked = new Map<string, Promise<Summary>>();
const keyOf = ({ rules, secret, guesses }: EndedGame) => String([boardKey(rules), secret, ...guesses]);

/** It makes no guest, and the server keeps nothing of a game that it didn't have. */
export function readSummary(game: EndedGame): Promise<Summary> {
  const id = game.stored;
  const answer = inItsTurn<Summary>(() =>
    id
      ? call(api.GET("/api/v1/games/{id}/summary", { params: { path: { id } } }))
      : call(api.POST("/api/v1/solver/summaries", { body: solverBody(game, game.hints) })),
  );
  asked.set(keyOf(game), answer);
  answer.catch(() => asked.delete(keyOf(game)));
  return answer;
}

/** What the end screen has asked for, else asked now. */
export const skillOf = (game: EndedGame): Promise<number | undefined> =>
  (asked.get(keyOf(game)) ?? readSummary(game)).then(
    ({ skill }) => shownSkill(skill),
    () => undefined,
  );
