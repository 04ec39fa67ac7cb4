import type { Code } from "../../rules/clue";
import { MODES, type ModeWith } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { lookOf } from "../../shared/ui/look";
import { pegsPicture, type TileProps } from "../../shared/ui/Tile";

const text = textsOf("dailies");

export type SingleMode = ModeWith<{ kind: "single" }>;

/** The tile of a mode's open game, if that has a row. Its picture is the last one. */
export function resumeTile(mode: SingleMode, guesses: Code[] = []): TileProps | undefined {
  const [last, { rules, palette }] = [guesses.at(-1), MODES[mode]];
  if (!last) return;
  return {
    href: `/play/${mode}`,
    name: modeNames[mode],
    state: text.atRow(guesses.length + 1),
    open: true,
    picture: pegsPicture(last, lookOf(rules, palette)),
  };
}
