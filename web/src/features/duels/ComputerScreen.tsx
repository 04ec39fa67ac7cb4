import * as v from "valibot";
import { MODES } from "../../rules/modes";
import { api, callAsPlayer } from "../../shared/api/client";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { persisted } from "../../shared/storage/persisted";
import { Choice } from "../../shared/ui/Choice";
import { today } from "../dailies/today";
import { PassGate } from "../pass/PassGate";
import { DuelList } from "./DuelList";
import { LEVELS, type Level, levelName } from "./opponent";
import { StartDuel } from "./StartDuel";

const text = textsOf("newDuel");

export default function ComputerScreen() {
  const level = persisted<Level>("computerLevel", v.picklist(LEVELS), "medium");
  const title = modeNames["duel-computer"];
  const undecided = (today.value?.duels ?? []).filter(({ opponent }) => opponent !== "online");
  return (
    <PassGate title={title} back="/together">
      <Screen title={title} back="/together">
        <StartDuel
          board={MODES["duel-computer"].rules}
          heading={text.secretForComputer}
          label={text.start}
          start={(secret) =>
            callAsPlayer(() => api.POST("/api/v1/duels", { body: { opponent: level.value, secret } }))
          }
        >
          <DuelList title={text.finishFirst} duels={undecided} />
          <div class="card stack levels">
            <Choice
              label={text.level}
              options={LEVELS.map((each) => [each, levelName(each)])}
              value={level.value}
              onChange={(chosen) => (level.value = chosen)}
            />
            <p class="soft small" aria-live="polite">
              {text.levelDetails[LEVELS.indexOf(level.value)]}
            </p>
          </div>
        </StartDuel>
      </Screen>
    </PassGate>
  );
}
