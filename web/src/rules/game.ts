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
}

export type Status = "playing" | "won" | "lost";

export const MAX_ATTEMPTS = 30;

export const rowsOf = (game: Game): Row[] =>
  game.guesses.map((code) => ({ code, ...score(game.secret, code) }));

export function statusOf(game: Game): Status {
  if (game.guesses.at(-1) === game.secret) return "won";
  return game.resigned || game.guesses.length === game.rules.attempts ? "lost" : "playing";
}

/** Whether these moves could have been played. */
export function isLegal({ rules, secret, guesses, resigned }: Game): boolean {
  return (
    isSecret(rules, secret) &&
    guesses.every((guess) => isGuess(rules, guess)) &&
    guesses.length <= (rules.attempts ?? Infinity) &&
    !guesses.slice(0, -1).includes(secret) &&
    !(resigned && statusOf({ rules, secret, guesses, resigned: false }) !== "playing")
  );
}
