import * as v from "valibot";
import type { Code } from "../../../rules/clue";
import type { Game } from "../../../rules/game";
import type { Palette } from "../../../rules/modes";
import { gameShape } from "../../../shared/storage/shapes";

const LONGEST_NAME = 40;

/** A `ReviewedGame`, as its address gives it back. */
export interface Reviewed {
  game: Game;
  palette: Palette;
  hints: number[];
  player?: string;
}

function readHints(written: string[], { rules, guesses }: Game): number[] | null {
  const hints = written.map((played) => (/^\d+$/.test(played) ? Number(played) : NaN));
  const inOrder = hints.every(
    (played, index) => played >= (hints[index - 1] ?? 0) && played <= guesses.length,
  );
  return inOrder && hints.length <= rules.pegs ? hints : null;
}

/** What `reviewLink` put in a fragment, or `null` if it is damaged. */
export function readFragment(fragment: string): Reviewed | null {
  const [moves = "", ...rest] = fragment.split("&");
  const [format, palette, pegs, colours, attempts, repeats, secret, ...guesses] = moves.split("-");
  if (format !== "#v1" || (palette !== "earth" && palette !== "vivid")) return null;
  const extras = new URLSearchParams(rest.join("&"));
  const rules = {
    pegs: Number(pegs),
    colours: Number(colours),
    attempts: Number(attempts) || null,
    repeats: repeats === "1",
    guesses: extras.get("guesses") ?? undefined,
  };
  const read = v.safeParse(gameShape, { rules, secret, guesses, resigned: false });
  if (!read.success) return null;
  const hints = readHints(extras.getAll("hint"), read.output);
  return hints && { game: read.output, palette, hints, player: extras.get("player")?.slice(0, LONGEST_NAME) };
}

/** The start of the secret, as hints had given it when the player made `row`, counted from 1. */
export const knownAt = ({ game, hints }: Reviewed, row: number): Code =>
  game.secret.slice(0, hints.filter((played) => played < row).length);
