import { boardKey } from "../../rules/board";
import type { ApiGame } from "../../shared/api/types";
import { type EndedGame, type Summary, solver } from "../learn/solver";

export type { EndedGame, Summary };

/** Rounded down, so that only a game with no better guess shows 100. */
export const shownSkill = Math.floor;

export const endedGameOf = ({ id, rules, secret, rows, given }: ApiGame): EndedGame | null =>
  secret && rows.length && !given
    ? { stored: id, rules, secret, guesses: rows.map(({ code }) => code) }
    : null;

const asked = new Map<string, Promise<Summary | null>>();
const keyOf = ({ rules, secret, guesses }: EndedGame) => String([boardKey(rules), secret, ...guesses]);

export function readSummary(game: EndedGame): Promise<Summary | null> {
  const answer = solver?.summary(game) ?? Promise.resolve(null);
  asked.set(keyOf(game), answer);
  answer.catch(() => asked.delete(keyOf(game)));
  return answer;
}

/** What the end screen has asked for, else asked now. */
export const skillOf = (game: EndedGame): Promise<number | undefined> =>
  (asked.get(keyOf(game)) ?? readSummary(game)).then(
    (summary) => (summary ? shownSkill(summary.skill) : undefined),
    () => undefined,
  );
