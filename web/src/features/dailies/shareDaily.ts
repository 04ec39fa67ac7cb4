import { sharedAddress } from "../../shared/api/sharedAddress";
import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { share } from "../../shared/ui/share";
import type { DailyGame } from "./today";

const text = textsOf("dailies");

/**
 * A finished daily as a message: its clues, and nothing of its colours. Every sign has its words
 * beside it, for someone who hears the message read out.
 */
function resultText(game: DailyGame): string {
  const { rules, rows } = game;
  const won = game.status === "won";
  return [
    `Pegwise · ${modeNames[game.mode]} · ${dayText(game.day)}`,
    `${won ? rows.length : "X"}/${rules.attempts} · ${won ? text.won(rows.length) : text.lost}`,
    ...rows.map(
      (row) =>
        `${("⚫".repeat(row.exact) + "⚪".repeat(row.misplaced)).padEnd(rules.pegs, "➖")} ${words.clue(row)}`,
    ),
    sharedAddress(`/play/${game.mode}`),
  ].join("\n");
}

export const shareDaily = (game: DailyGame): Promise<void> => share(resultText(game));
