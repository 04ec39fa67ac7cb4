import { statusOf } from "../../rules/game";
import { sharedAddress } from "../../shared/api/sharedAddress";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { share } from "../../shared/ui/share";
import { finishedGame } from "./knownCodes";
import { resultFor } from "./resultLink";

const text = textsOf("tryMyCode");

/** Sends the game that was played on a link back to whoever made it. */
export async function shareResult(token: string): Promise<void> {
  const game = finishedGame(token);
  if (!game) return;
  const outcome = statusOf(game) === "won" ? text.iCracked(words.tries(game.guesses.length)) : text.iMissed;
  await share(`${outcome} ${text.seeMyGame(sharedAddress(`/try/${token}/${resultFor(token, game)}`))}`);
}
