import type { Code } from "../../rules/clue";
import type { Rules } from "../../rules/game";
import { sharedAddress } from "../../shared/api/sharedAddress";
import { textsOf } from "../../shared/i18n/texts";
import { share } from "../../shared/ui/share";
import { resultLines } from "../progress/resultText";
import type { EndedGame } from "../progress/summary";
import { noteAsKnown } from "./knownCodes";
import { tokenFor } from "./link";

const text = textsOf("tryMyCode");

export function shareCode(rules: Rules, secret: Code, before: string[] = []): Promise<void> {
  const token = tokenFor(rules, secret);
  noteAsKnown(token);
  return share([...before, text.invitation(sharedAddress(`/try/${token}`))].join("\n"));
}

export const shareGame = async (game: EndedGame): Promise<void> =>
  shareCode(game.rules, game.secret, game.guesses.length ? await resultLines(game, []) : []);
