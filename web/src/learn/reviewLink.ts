import type { Game } from "../rules/game";
import type { Palette } from "../rules/modes";

export type ReviewedGame = Pick<Game, "rules" | "secret" | "guesses">;

/**
 * The address of a finished game's review, in its mode's palette. The game is in the fragment, so it
 * survives a reload and reaches no server's log.
 */
export function reviewLink({ rules, secret, guesses }: ReviewedGame, palette: Palette = "vivid"): string {
  const { pegs, colours, attempts, repeats } = rules;
  return `/review#${["v1", palette, pegs, colours, attempts ?? 0, Number(repeats), secret, ...guesses].join("-")}`;
}
