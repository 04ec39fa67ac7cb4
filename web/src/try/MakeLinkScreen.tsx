import { useState } from "preact/hooks";
import { Screen } from "../app/Screen";
import { RulesFields } from "../custom/RulesFields";
import { SecretPicker } from "../editor/SecretPicker";
import { words } from "../i18n/words";
import { secretCount } from "../rules/board";
import { MODES } from "../rules/modes";
import { shareCode } from "./shareCode";
import { text } from "./texts";

export default function MakeLinkScreen() {
  const [rules, setRules] = useState(MODES.custom.rules);
  return (
    <Screen title={words.tryMyCode} back="/">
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
