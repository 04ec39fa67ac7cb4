import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import type { DailyGame } from "./today";

const text = textsOf("dailies");

/**
 * A finished daily as a message: its clues, and nothing of its colours. Every sign has its words
 * beside it, for someone who hears the message read out.
 */
export function resultText(
  game: Pick<DailyGame, "mode" | "day" | "rules" | "rows" | "status">,
  link: string,
): string {
  const { rules, rows } = game;
  const won = game.status === "won";
  return [
    `Pegwise · ${modeNames[game.mode]} · ${dayText(game.day)}`,
    `${won ? rows.length : "X"}/${rules.attempts} · ${won ? text.won(rows.length) : text.lost}`,
    ...rows.map(
      (row) =>
        `${("⚫".repeat(row.exact) + "⚪".repeat(row.misplaced)).padEnd(rules.pegs, "➖")} ${words.clue(row)}`,
    ),
    link,
  ].join("\n");
}
