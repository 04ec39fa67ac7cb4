import * as v from "valibot";
import type { Game } from "../../rules/game";
import type { Palette } from "../../rules/modes";
import { gameShape } from "../../storage/shapes";

/** What `reviewLink` put in a fragment, or `null` if it is damaged. */
export function readFragment(fragment: string): { game: Game; palette: Palette } | null {
  const [format, palette, pegs, colours, attempts, repeats, secret, ...guesses] = fragment.split("-");
  if (format !== "#v1" || (palette !== "earth" && palette !== "vivid")) return null;
  const rules = {
    pegs: Number(pegs),
    colours: Number(colours),
    attempts: Number(attempts) || null,
    repeats: repeats === "1",
  };
  const read = v.safeParse(gameShape, { rules, secret, guesses, resigned: false });
  return read.success ? { game: read.output, palette } : null;
}
