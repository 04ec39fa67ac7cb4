import type { ReviewedGame } from "../../../game/board/Ending";
import { isDistinct } from "../../../rules/board";
import type { Palette } from "../../../rules/modes";

/**
 * The address of a finished game's review, in its mode's palette. The game is in the fragment, so it
 * survives a reload and reaches no server's log.
 */
export function reviewLink(game: ReviewedGame, palette: Palette = "vivid"): string {
  const { rules, secret, guesses, hints = [], player } = game;
  const { pegs, colours, attempts, repeats } = rules;
  const moves = ["v1", palette, pegs, colours, attempts ?? 0, Number(repeats), secret, ...guesses].join("-");
  const extras = new URLSearchParams(hints.map((played) => ["hint", String(played)]));
  if (isDistinct(rules)) extras.set("guesses", "distinct");
  if (player) extras.set("player", player);
  return `/review#${[moves, String(extras)].filter(Boolean).join("&")}`;
}
