import { useState } from "preact/hooks";
import { SecretPicker } from "../../game/editor/SecretPicker";
import { RulesFields } from "../../game/setup/RulesFields";
import { secretCount } from "../../rules/board";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { shareCode } from "./shareCode";

const text = textsOf("tryMyCode");

export default function MakeLinkScreen() {
  const [rules, setRules] = useState(MODES.custom.rules);
  return (
    <Screen title={words.tryMyCode} back="/together">
      <p>{text.explanation}</p>
      <div class="columns">
        {secretCount(rules) > 0 && (
          <SecretPicker board={rules} label={text.send} onPick={(secret) => shareCode(rules, secret)} />
        )}
        <div class="card stack">
          <RulesFields rules={rules} onChange={setRules} />
        </div>
      </div>
    </Screen>
  );
}
