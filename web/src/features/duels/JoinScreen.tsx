import { useLayoutEffect } from "preact/hooks";
import { api, callAsPlayer } from "../../shared/api/client";
import { Problem, problemText } from "../../shared/api/problems";
import { useAnswer } from "../../shared/api/useAnswer";
import { readCode } from "../../shared/forms/typedCodes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import type { RouteProps } from "../../shared/shell/navigation";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { PassGate } from "../pass/PassGate";
import { Challenge } from "./Challenge";
import { fetchInvite, InviteField } from "./InviteField";
import { duelInTheWay } from "./problems";
import { StartDuel } from "./StartDuel";

const problems = textsOf("duelProblems");
const challengeText = textsOf("challengeOffer");
const text = textsOf("newDuel");

/** An invite's link. Opening it takes no seat and makes no guest; its own players are led to their duel. */
export default function JoinScreen({ parameter }: RouteProps) {
  const code = readCode(parameter, "duel");
  const { data: invite, failure, waiting } = useAnswer(() => fetchInvite(code), code, problems);
  const own = invite?.duel ?? duelInTheWay(failure);
  useLayoutEffect(() => {
    if (own) navigate(`/duels/${own}`, { replace: true });
  }, [own]);

  const title = modeNames["duel-online"];
  if (!invite || own) {
    const refused = failure instanceof Problem && failure.status !== 429;
    return (
      <Screen title={title} back="/together">
        {refused && !own && (
          <div class="narrow stack">
            <p class="card" role="alert">
              {problemText(failure, problems)}
            </p>
            <InviteField />
            <a class="button" href="/duels/online">
              {text.inviteSomeone}
            </a>
          </div>
        )}
        {!refused && waiting}
      </Screen>
    );
  }
  const accept = (secret: string) =>
    callAsPlayer(() =>
      api.POST("/api/v1/invites/{code}/acceptance", { params: { path: { code } }, body: { secret } }),
    );
  const { nickname } = invite.creator;
  return (
    <PassGate title={title} back="/together">
      <Screen title={title} back="/together">
        <StartDuel
          board={invite.rules}
          heading={text.secretForOpponent}
          label={text.accept}
          start={accept}
          asksName
        >
          <Challenge
            title={nickname ? challengeText.from(nickname) : text.challenged}
            person={invite.creator}
            rules={invite.rules}
          >
            {text.howToJoin}
          </Challenge>
        </StartDuel>
      </Screen>
    </PassGate>
  );
}
