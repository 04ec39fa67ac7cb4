import { rowsOf } from "../../rules/game";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { setting } from "../../shared/preferences/settings";
import { type EndedGame, skillOf } from "./summary";

const text = textsOf("share");

/** A browser shares only just after a tap, so a slow server's figure is left out. */
const PATIENCE_MILLISECONDS = 700;

/** A short line, then the clues. It has nothing of the colours. */
export async function resultLines(
  game: EndedGame,
  before: string[],
  after: string[] = [],
): Promise<string[]> {
  const { rules, secret, guesses } = game;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const skill = guesses.length ? await Promise.race([skillOf(game), late]) : undefined;
  const count = guesses.at(-1) === secret ? guesses.length : "X";
  const tries = `${count}/${rules.attempts ?? "∞"}`;
  return [
    ["Pegwise", ...before, tries, ...after, ...(skill === undefined ? [] : [text.skill(skill)])].join(" · "),
    ...rowsOf({ ...game, resigned: false }).map((row) => {
      const keys = ("⚫".repeat(row.exact) + "⚪".repeat(row.misplaced)).padEnd(rules.pegs, "➖");
      return setting("sharesCluesInWords") ? `${keys} ${words.clue(row)}` : keys;
    }),
  ];
}
