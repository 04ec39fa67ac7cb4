import { useMemo } from "preact/hooks";
import { newGame } from "../../game/referees/browserReferee";
import { textsOf } from "../../shared/i18n/texts";
import { DeadEnd } from "../../shared/shell/DeadEnd";
import type { RouteProps } from "../../shared/shell/navigation";
import { UnscoredGame } from "../learn/coach/UnscoredGame";
import { boardOf } from "./knownCodes";
import { readToken, tidyToken } from "./link";
import { shareResult } from "./shareResult";

const text = textsOf("tryMyCode");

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
      ending={{ details: sendOneBack, next: sendResult }}
    />
  );
}
