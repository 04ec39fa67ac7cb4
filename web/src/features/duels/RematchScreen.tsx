import { useLayoutEffect } from "preact/hooks";
import { api, call } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import type { RouteProps } from "../../shared/shell/navigation";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { PassGate } from "../pass/PassGate";
import { Challenge } from "./Challenge";
import { withId } from "./duel";
import { opponentName } from "./opponent";
import { StartDuel } from "./StartDuel";

const problems = textsOf("duelProblems");
const text = textsOf("newDuel");
const duelText = textsOf("duel");

/** A new secret for the same opponent. If they have asked too meanwhile, the duel starts at once. */
export default function RematchScreen({ parameter: id }: RouteProps) {
  const { data: duel, waiting } = useAnswer(
    () => call(api.GET("/api/v1/duels/{id}", withId(id))),
    id,
    problems,
  );
  // A duel has one rematch, so a second secret would be set for nothing.
  const existing = duel?.rematch?.id;
  useLayoutEffect(() => {
    if (existing) navigate(`/duels/${existing}`, { replace: true });
  }, [existing]);
  const ask = (secret: string) =>
    call(api.POST("/api/v1/duels/{id}/rematch", { ...withId(id), body: { secret } }));
  const online = duel?.opponent === "online";
  return (
    <PassGate title={duelText.rematch} back="/together">
      <Screen title={duelText.rematch} back="/together">
        {waiting}
        {duel && (
          <StartDuel
            board={duel.rules}
            heading={online ? text.secretForOpponent : text.secretForComputer}
            label={online ? text.offerRematch : text.start}
            start={ask}
            asksName={online && !duel.opponent_player?.from_room}
          >
            <Challenge title={opponentName(duel)} person={duel.opponent_player} rules={duel.rules} />
          </StartDuel>
        )}
      </Screen>
    </PassGate>
  );
}
