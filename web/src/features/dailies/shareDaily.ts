import { MODES } from "../../rules/modes";
import { sharedAddress } from "../../shared/api/sharedAddress";
import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { share } from "../../shared/ui/share";
import { resultLines } from "../progress/resultText";
import { endedGameOf } from "../progress/summary";
import { type DailyGame, gameOf, today } from "./today";

const text = textsOf("dailies");

export async function shareDaily(game: DailyGame): Promise<void> {
  const ended = endedGameOf(game) ?? { rules: game.rules, secret: game.secret ?? "", guesses: [] };
  // Today's streak says nothing of an earlier day.
  const counts = MODES[game.mode].countsFor === "points" && gameOf(game.mode)?.id === game.id;
  const streak = (counts && game.status === "won" && today.value?.streak) || 0;
  const day = dayText(game.day, { day: "numeric", month: "short" });
  const lines = await resultLines(
    ended,
    [modeNames[game.mode], day],
    streak > 1 ? [text.streak(streak)] : [],
  );
  await share([...lines, sharedAddress(`/play/${game.mode}`)].join("\n"));
}
