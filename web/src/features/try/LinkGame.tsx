import { useMemo } from "preact/hooks";
import { newGame } from "../../game/referees/browserReferee";
import { statusOf } from "../../rules/game";
import { sharedAddress } from "../../shared/api/sharedAddress";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { DeadEnd } from "../../shared/shell/DeadEnd";
import type { RouteProps } from "../../shared/shell/navigation";
import { share } from "../../shared/ui/share";
import { UnscoredGame } from "../learn/coach/UnscoredGame";
import { boardOf, finishedGame } from "./knownCodes";
import { readToken, tidyToken } from "./link";
import { resultFor } from "./resultLink";

const text = textsOf("tryMyCode");

/** Sends the game that was played on a link back to whoever made it. */
async function shareResult(token: string): Promise<void> {
  const game = finishedGame(token);
  if (!game) return;
  const outcome = statusOf(game) === "won" ? text.iCracked(words.tries(game.guesses.length)) : text.iMissed;
  await share(`${outcome} ${text.seeMyGame(sharedAddress(`/try/${token}/${resultFor(token, game)}`))}`);
}

export default function LinkGame({ parameter }: RouteProps) {
  const game = useMemo(() => {
    const sent = readToken(parameter);
    return sent && newGame(sent.rules, sent.secret);
  }, [parameter]);
  if (!game) return <DeadEnd title={text.damaged} detail={text.damagedDetail} />;
  const token = tidyToken(parameter);
  const sendOneBack = (
    <a class="button" href="/try">
      {text.sendBack}
    </a>
  );
  const sendResult = (
    <button type="button" class="button primary" onClick={() => shareResult(token)}>
      {text.sendResult}
    </button>
  );
  return (
    <UnscoredGame
      name={boardOf(token)}
      earlierName="link"
      game={game}
      palette="vivid"
      title={text.friendsCode}
      ending={{ card: sendOneBack, next: sendResult }}
    />
  );
}
