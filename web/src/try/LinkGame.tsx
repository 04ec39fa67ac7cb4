import { useMemo } from "preact/hooks";
import type { RouteProps } from "../app/routes";
import { Screen } from "../app/Screen";
import { newGame } from "../board/browserReferee";
import { words } from "../i18n/words";
import { UnscoredGame } from "../play/UnscoredGame";
import { readToken } from "./link";
import { text } from "./texts";

export default function LinkGame({ parameter }: RouteProps) {
  const game = useMemo(() => {
    const sent = readToken(parameter);
    return sent && newGame(sent.rules, sent.secret);
  }, [parameter]);
  if (!game) {
    return (
      <Screen title={text.damaged} back="/">
        <p>{text.damagedDetail}</p>
        <a class="button primary" href="/">
          {words.home}
        </a>
      </Screen>
    );
  }
  const sendBack = (
    <a class="button primary" href="/try">
      {text.sendBack}
    </a>
  );
  return (
    <UnscoredGame
      name="link"
      game={game}
      palette="vivid"
      title={text.friendsCode}
      ending={{ next: sendBack }}
    />
  );
}
