import { type Code, coloursIn, digitOf } from "./clue";

export const MAX_PEGS = 6;
export const MAX_COLOURS = 10;

/** `repeats` limits the secret only. `distinct` guesses hold no colour twice, and need a secret that doesn't. */
export interface Board {
  pegs: number;
  colours: number;
  repeats: boolean;
  guesses?: "any" | "distinct";
}

export const isDistinct = (board: Pick<Board, "guesses">): boolean => board.guesses === "distinct";

/** The same for two boards exactly when they are alike. */
export const boardKey = (board: Board): string =>
  String([board.pegs, board.colours, board.repeats, isDistinct(board)]);

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The board's colours, from 1. */
export const coloursOf = (board: Board): number[] => range(board.colours).map((index) => index + 1);

export function secretCount({ pegs, colours, repeats }: Board): number {
  return range(pegs).reduce((count, used) => count * Math.max(0, repeats ? colours : colours - used), 1);
}

const fits = (board: Board, code: Code, mayRepeat: boolean): boolean =>
  /^\d+$/.test(code) &&
  code.length === board.pegs &&
  Math.max(...coloursIn(code)) <= board.colours &&
  (mayRepeat || new Set(code).size === code.length);

export const isGuess = (board: Board, code: Code): boolean => fits(board, code, !isDistinct(board));

export const isSecret = (board: Board, code: Code): boolean =>
  fits(board, code, board.repeats) && !(board.repeats && isDistinct(board));

/** A whole number from 0 to `limit` - 1, from the cryptographic source; each is equally likely. */
export function randomBelow(limit: number): number {
  const unbiased = 2 ** 32 - (2 ** 32 % limit);
  for (;;) {
    const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < unbiased) return drawn % limit;
  }
}

export function randomSecret(board: Board, draw = randomBelow): Code {
  const colours = coloursOf(board);
  return range(board.pegs)
    .map(() => {
      const index = draw(colours.length);
      return digitOf((board.repeats ? colours[index] : colours.splice(index, 1)[0]) as number);
    })
    .join("");
}
