import type { Game } from "../../../rules/game";
import type { Palette } from "../../../rules/modes";

export interface ReviewedGame extends Pick<Game, "rules" | "secret" | "guesses"> {
  /** Hints reveal the slots from the left. For each one taken, the rows that had been played by then. */
  hints?: number[];
  /** Whose game it is, where two share the device. */
  player?: string;
}

/**
 * The address of a finished game's review, in its mode's palette. The game is in the fragment, so it
 * survives a reload and reaches no server's log.
 */
export function reviewLink(game: ReviewedGame, palette: Palette = "vivid"): string {
  const { rules, secret, guesses, hints = [], player } = game;
  const { pegs, colours, attempts, repeats } = rules;
  const moves = ["v1", palette, pegs, colours, attempts ?? 0, Number(repeats), secret, ...guesses].join("-");
  const extras = new URLSearchParams(hints.map((played) => ["hint", String(played)]));
  if (player) extras.set("player", player);
  return `/review#${[moves, String(extras)].filter(Boolean).join("&")}`;
}
