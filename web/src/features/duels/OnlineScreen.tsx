import { api, callAsPlayer } from "../../shared/api/client";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { PassGate } from "../pass/PassGate";
import { DuelRules, useLastRules } from "./DuelRules";
import { StartDuel } from "./StartDuel";

const text = textsOf("newDuel");

export default function OnlineScreen() {
  const chosen = useLastRules("duel-online");
  const rules = { ...chosen.value, attempts: chosen.value.attempts ?? 0 };
  const title = modeNames["duel-online"];
  return (
    <PassGate title={title} back="/together">
      <Screen title={title} back="/together">
        <StartDuel
          board={rules}
          heading={text.secretForOpponent}
          label={text.createInvite}
          asksName
          start={(secret) =>
            callAsPlayer(() => api.POST("/api/v1/duels", { body: { opponent: "online", secret, rules } }))
          }
        >
          <p>{text.howOnline}</p>
          <DuelRules rules={chosen} />
        </StartDuel>
      </Screen>
    </PassGate>
  );
}
