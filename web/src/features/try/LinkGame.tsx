import { useMemo } from "preact/hooks";
import { newGame } from "../../game/referees/browserReferee";
import { UnscoredGame } from "../../game/screens/UnscoredGame";
import { textsOf } from "../../shared/i18n/texts";
import { DeadEnd } from "../../shared/shell/DeadEnd";
import type { RouteProps } from "../../shared/shell/navigation";
import { readToken, tidyToken } from "./link";

const text = textsOf("tryMyCode");

export default function LinkGame({ parameter }: RouteProps) {
  const game = useMemo(() => {
    const sent = readToken(parameter);
    return sent && newGame(sent.rules, sent.secret);
  }, [parameter]);
  if (!game) return <DeadEnd title={text.damaged} detail={text.damagedDetail} />;
  const sendBack = (
    <a class="button primary" href="/try">
      {text.sendBack}
    </a>
  );
  return (
    <UnscoredGame
      name={`link.${tidyToken(parameter)}`}
      earlierName="link"
      game={game}
      palette="vivid"
      title={text.friendsCode}
      ending={{ next: sendBack }}
    />
  );
}
