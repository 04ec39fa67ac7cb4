import { useState } from "preact/hooks";
import * as v from "valibot";
import { secretCount } from "../../../rules/board";
import { textsOf } from "../../../shared/i18n/texts";
import { modeNames, words } from "../../../shared/i18n/words";
import { Screen } from "../../../shared/shell/Screen";
import { persisted } from "../../../shared/storage/persisted";
import { randomId } from "../../../shared/storage/randomId";
import { DuelRules, useLastRules } from "../DuelRules";
import { LONGEST_NAME, newMatch, SEATS } from "./match";
import { savedMatch } from "./savedMatch";
import "../../../shared/ui/input.css";

const text = textsOf("passAndPlay");

export function NewMatch() {
  const typed = persisted<string[]>("matchNames", v.array(v.string()), []);
  const [refused, setRefused] = useState(false);
  const rules = useLastRules("duel-local");
  const possible = secretCount(rules.value) > 0;
  const names = SEATS.map((seat) => typed.value[seat]?.trim().replace(/\s+/g, " ") || text.player(seat + 1));
  const alike = names[0]?.toLowerCase() === names[1]?.toLowerCase();

  const start = (event: Event) => {
    event.preventDefault();
    setRefused(alike);
    if (possible && !alike) savedMatch().value = newMatch(randomId(), rules.value, names);
  };
  return (
    <Screen title={modeNames["duel-local"]} back="/together">
      <form class="narrow stack" onSubmit={start}>
        <p>{text.explanation}</p>
        <div class="card stack">
          {SEATS.map((seat) => (
            <label>
              <div class="field-label">{text.nameOf[seat]}</div>
              <input
                class="input"
                autocomplete="off"
                autocapitalize="words"
                maxLength={LONGEST_NAME}
                placeholder={text.player(seat + 1)}
                value={typed.value[seat] ?? ""}
                onInput={({ currentTarget }) => {
                  typed.value = SEATS.map((each) =>
                    each === seat ? currentTarget.value : (typed.value[each] ?? ""),
                  );
                }}
              />
            </label>
          ))}
          {refused && alike && (
            <p class="warning" role="alert">
              {text.sameNames}
            </p>
          )}
        </div>
        <DuelRules rules={rules} />
        <button type="submit" class="button primary" aria-disabled={!possible}>
          {words.play}
        </button>
      </form>
    </Screen>
  );
}
