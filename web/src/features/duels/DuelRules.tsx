import { ChevronDown } from "lucide";
import { RulesFields } from "../../game/setup/RulesFields";
import { useRememberedRules } from "../../game/setup/rememberedRules";
import { secretCount } from "../../rules/board";
import type { Rules } from "../../rules/game";
import { MODES, type ModeWith } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Icon } from "../../shared/ui/Icon";

const text = textsOf("duel");

/** The rules last chosen for this kind of duel. */
export const useLastRules = (mode: ModeWith<{ kind: "duel"; choice: "custom" }>) =>
  useRememberedRules(`rules.${mode}`, MODES[mode].rules);

export const rulesInWords = (rules: Rules): string =>
  `${words.board(rules)} · ${words.attempts(rules.attempts ?? 0)}`;

/** A duel's rules in a line, which unfolds into their fields. These stay open while they say what is wrong. */
export function DuelRules({ rules }: { rules: { value: Rules } }) {
  const impossible = secretCount(rules.value) === 0;
  return (
    <details class="card duel-rules" onToggle={({ currentTarget }) => (currentTarget.open ||= impossible)}>
      <summary class="beside">
        <span class="grow">
          <strong>{text.rules}</strong> <span class="soft small">{rulesInWords(rules.value)}</span>
        </span>
        <Icon of={ChevronDown} />
      </summary>
      <div class="stack">
        <RulesFields rules={rules.value} onChange={(changed) => (rules.value = changed)} />
      </div>
    </details>
  );
}
