import { useState } from "preact/hooks";
import { savedServerGame } from "../../game/referees/savedServerGames";
import { RulesFields, RulesSummary } from "../../game/setup/RulesFields";
import { secretCount } from "../../rules/board";
import { Problem } from "../../shared/api/problems";
import type { ApiGame } from "../../shared/api/types";
import { useAction } from "../../shared/api/useAction";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { PassGate } from "../pass/PassGate";
import { chosenRules, openBoard } from "./chosenRules";
import { findOpenCustomGame, giveUp, startCustomGame } from "./customGames";

const text = textsOf("setup");

function RulesForm() {
  const [rules, setRules] = useState(chosenRules().value);
  const [inTheWay, setInTheWay] = useState<ApiGame>();
  const possible = secretCount(rules) > 0;

  const start = useAction(async (toGiveUp?: ApiGame) => {
    if (!possible) return;
    if (toGiveUp) await giveUp(toGiveUp);
    setInTheWay(undefined);
    try {
      const game = await startCustomGame(rules);
      chosenRules().value = rules;
      const saved = savedServerGame("custom");
      if (saved.value?.id !== game.id) saved.value = { id: game.id, rules, rows: game.rows, unsent: null };
      openBoard();
    } catch (error) {
      if (!(error instanceof Problem) || error.status !== 409) throw error;
      setInTheWay(await findOpenCustomGame());
    }
  });

  return (
    <Screen title={modeNames.custom} back="/">
      <div class="hero">
        <RulesSummary rules={rules} />
      </div>
      <div class="card stack">
        <RulesFields rules={rules} onChange={setRules} />
        {(rules.attempts ?? 0) > 12 && <p class="soft small">{text.paidAttempts}</p>}
      </div>
      <button type="button" class="button primary" aria-disabled={!possible} onClick={() => start.run()}>
        {words.play}
      </button>
      {start.error}
      {inTheWay && (
        <div class="card stack" role="alert" ref={(card) => card?.scrollIntoView({ block: "nearest" })}>
          <h2>{text.open}</h2>
          <p>
            {words.board(inTheWay.rules)}. {text.openDetail}
          </p>
          <div class="buttons">
            <button type="button" class="button primary" onClick={openBoard}>
              {text.resume}
            </button>
            <button
              type="button"
              class="button"
              aria-disabled={!possible}
              onClick={() => start.run(inTheWay)}
            >
              {text.giveUpAndStart}
            </button>
          </div>
        </div>
      )}
    </Screen>
  );
}

export default function CustomScreen() {
  return (
    <PassGate title={modeNames.custom}>
      <RulesForm />
    </PassGate>
  );
}
