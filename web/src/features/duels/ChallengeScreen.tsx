import { useLayoutEffect } from "preact/hooks";
import { api, call, callAsPlayer } from "../../shared/api/client";
import { useAnswer } from "../../shared/api/useAnswer";
import { textsOf } from "../../shared/i18n/texts";
import { navigate, type RouteProps } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { PassGate } from "../pass/PassGate";
import type { Acquaintance } from "../players/acquaintances";
import { personName } from "../players/names";
import { Challenge } from "./Challenge";
import { DuelRules, useLastRules } from "./DuelRules";
import { StartDuel } from "./StartDuel";

const problems = textsOf("duelProblems");
const offerText = textsOf("challengeOffer");
const text = textsOf("newDuel");

function whyNot(rival?: Acquaintance): string | undefined {
  if (!rival) return problems.unknown_player;
  if (rival.block) return problems.opponent_blocked;
  return rival.challengeable ? undefined : problems.challenges_refused;
}

function NewChallenge({ rival }: { rival: Acquaintance }) {
  const chosen = useLastRules("duel-online");
  const rules = { ...chosen.value, attempts: chosen.value.attempts ?? 0 };
  const send = (secret: string) =>
    call(api.POST("/api/v1/duels", { body: { opponent: "online", challenge: rival.handle, secret, rules } }));
  return (
    <StartDuel
      board={rules}
      heading={text.secretForOpponent}
      label={text.sendChallenge}
      start={send}
      asksName={!rival.from_room}
    >
      <Challenge title={text.challengeWhom(personName(rival))} person={rival}>
        {text.howOnline}
      </Challenge>
      <DuelRules rules={chosen} />
    </StartDuel>
  );
}

/** A secret for one player. An offer that is already open between the two takes this screen's place. */
export default function ChallengeScreen({ parameter: handle }: RouteProps) {
  const { data, waiting } = useAnswer(
    () => callAsPlayer(() => api.GET("/api/v1/players", { params: { query: { handles: handle } } })),
    handle,
    problems,
  );
  const rival = data?.items[0];
  const offer = rival?.offer;
  useLayoutEffect(() => {
    if (offer) navigate(`/duels/${offer}`, { replace: true });
  }, [offer]);
  const obstacle = data && !offer && whyNot(rival);
  return (
    <PassGate title={offerText.title} back="/together">
      <Screen title={offerText.title} back="/together">
        {waiting}
        {obstacle ? (
          <div class="narrow stack">
            <p class="card" role="alert">
              {obstacle}
            </p>
            <a class="button" href="/duels/online">
              {text.inviteSomeone}
            </a>
          </div>
        ) : (
          rival && !offer && <NewChallenge rival={rival} />
        )}
      </Screen>
    </PassGate>
  );
}
