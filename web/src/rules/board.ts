import type { Code } from "./clue";

/** `repeats` limits the secret only, never a guess. */
export interface Board {
  pegs: number;
  colours: number;
  repeats: boolean;
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The board's colours, from 1. */
export const coloursOf = (board: Board): number[] => range(board.colours).map((index) => index + 1);

export function secretCount({ pegs, colours, repeats }: Board): number {
  return range(pegs).reduce((count, used) => count * Math.max(0, repeats ? colours : colours - used), 1);
}

export function isGuess(board: Board, code: Code): boolean {
  return code.length === board.pegs && [...code].every((peg) => peg >= "1" && Number(peg) <= board.colours);
}

export function isSecret(board: Board, code: Code): boolean {
  return isGuess(board, code) && (board.repeats || new Set(code).size === code.length);
}

/** A whole number from 0 to `limit` - 1, from the cryptographic source; each is equally likely. */
export function randomBelow(limit: number): number {
  const unbiased = 2 ** 32 - (2 ** 32 % limit);
  for (;;) {
    const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < unbiased) return drawn % limit;
  }
}

export function randomSecret(board: Board): Code {
  const colours = coloursOf(board);
  return range(board.pegs)
    .map(() => {
      const index = randomBelow(colours.length);
      return board.repeats ? colours[index] : colours.splice(index, 1)[0];
    })
    .join("");
}
