import type { Game } from "../../rules/game";
import { sharedAddress } from "../../shared/api/sharedAddress";
import { modeNames } from "../../shared/i18n/words";
import { share } from "../../shared/ui/share";
import { resultLines } from "../progress/resultText";

export async function shareSeeded(game: Game, day: string): Promise<void> {
  const lines = await resultLines(game, [modeNames["daily-code"], day]);
  await share([...lines, sharedAddress("/play/daily-code")].join("\n"));
}
