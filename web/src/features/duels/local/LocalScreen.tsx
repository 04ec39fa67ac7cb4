import { EyeOff } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SecretPicker } from "../../../game/editor/SecretPicker";
import { Named } from "../../../shared/i18n/Named";
import { textsOf } from "../../../shared/i18n/texts";
import { modeNames, words } from "../../../shared/i18n/words";
import { Screen } from "../../../shared/shell/Screen";
import { Icon } from "../../../shared/ui/Icon";
import { silence } from "../../../shared/ui/messages";
import { PassGate } from "../../pass/PassGate";
import { LocalBoard, startOver } from "./LocalBoard";
import { type Match, other, type Seat, score, setter, withSecret } from "./match";
import { NewMatch } from "./NewMatch";
import { changeMatch, savedMatch } from "./savedMatch";
import "../duels.css";

const text = textsOf("passAndPlay");

/** The hand-over, then the picker. Only a finished secret is stored, so a reload shows the hand-over again. */
function SetSecret({ match, seat }: { match: Match; seat: Seat }) {
  const [ready, setReady] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    silence();
  }, [ready]);
  const [me, rival] = [match.players[seat].name, match.players[other(seat)].name];
  const names = match.players.map(({ name }) => name);
  return (
    <Screen title={modeNames["duel-local"]} subtitle={text.score(names, score(match))} back="/together">
      <div class="narrow stack">
        {ready ? (
          <>
            <h2 ref={heading} tabIndex={-1}>
              {text.setSecret(me, rival)}
            </h2>
            <SecretPicker
              board={match.rules}
              label={text.lockIn}
              onPick={(secret) => changeMatch((now) => withSecret(now, seat, secret))}
            />
            <p class="soft small">{words.board(match.rules)}</p>
          </>
        ) : (
          <>
            <section class="hero stack hand-over">
              <Icon of={EyeOff} size={44} />
              <h2 ref={heading} tabIndex={-1}>
                <Named name={me}>{text.handOver(me)}</Named>
              </h2>
              <p class="soft">
                <Named name={rival}>{text.lookAway(rival)}</Named>
              </p>
              <button type="button" class="button primary" onClick={() => setReady(true)}>
                <Named name={me}>{text.ready(me)}</Named>
              </button>
            </section>
            <button type="button" class="button" onClick={startOver}>
              {text.newPlayers}
            </button>
          </>
        )}
      </div>
    </Screen>
  );
}

export default function LocalScreen() {
  const match = savedMatch().value;
  const seat = match && setter(match);
  const underWay = match?.players.some(({ secret }) => secret);
  return (
    <PassGate title={modeNames["duel-local"]} back="/together" underWay={underWay}>
      {!match && <NewMatch />}
      {match &&
        (seat === null ? <LocalBoard match={match} /> : <SetSecret key={seat} match={match} seat={seat} />)}
    </PassGate>
  );
}
