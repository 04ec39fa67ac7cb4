import { type Board, isGuess, isSecret } from "./board";
import { type Code, type Row, score } from "./clue";

export interface Rules extends Board {
  /** `null` sets no limit. */
  attempts: number | null;
}

/** A game is its moves; the rest is derived. */
export interface Game {
  rules: Rules;
  secret: Code;
  guesses: Code[];
  resigned: boolean;
  timedOut?: boolean;
}

export type Status = "playing" | "won" | "lost";
export type Termination = "cracked" | "out_of_attempts" | "given_up" | "out_of_time";

export const MAX_ATTEMPTS = 30;

export const rowsOf = (game: Game): Row[] =>
  game.guesses.map((code) => ({ code, ...score(game.secret, code) }));

/** How the game ended, or `null` while it goes on. */
export function terminationOf(game: Game): Termination | null {
  if (game.guesses.at(-1) === game.secret) return "cracked";
  if (game.timedOut) return "out_of_time";
  if (game.resigned) return "given_up";
  return game.guesses.length === game.rules.attempts ? "out_of_attempts" : null;
}

export function statusOf(game: Game): Status {
  const termination = terminationOf(game);
  if (!termination) return "playing";
  return termination === "cracked" ? "won" : "lost";
}

/** Given up or out of time, rather than played out. */
export const isCutShort = (game: Game): boolean => game.resigned || Boolean(game.timedOut);

/** Whether these moves could have been played. */
export function isLegal({ rules, secret, guesses, resigned, timedOut }: Game): boolean {
  return (
    isSecret(rules, secret) &&
    guesses.every((guess) => isGuess(rules, guess)) &&
    guesses.length <= (rules.attempts ?? Infinity) &&
    !guesses.slice(0, -1).includes(secret) &&
    !(resigned && terminationOf({ rules, secret, guesses, resigned: false })) &&
    !(timedOut && terminationOf({ rules, secret, guesses, resigned }))
  );
}
