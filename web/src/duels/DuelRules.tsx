import { ChevronDown } from "lucide-preact";
import { RulesFields } from "../custom/RulesFields";
import { words } from "../i18n/words";
import type { Rules } from "../rules/game";
import { MODES } from "../rules/modes";
import { type Persisted, persisted } from "../storage/persisted";
import { rulesShape } from "../storage/shapes";
import { text } from "./texts";

/** The rules last chosen for this kind of duel. */
export const lastRules = (mode: "duel-local" | "duel-online") =>
  persisted<Rules>(`rules.${mode}`, rulesShape, MODES[mode].rules);

export const rulesInWords = (rules: Rules): string =>
  `${words.board(rules)} · ${words.attempts(rules.attempts ?? 0)}`;

/** A duel's rules in a line, which unfolds into their fields. */
export function DuelRules({ rules }: { rules: Persisted<Rules> }) {
  return (
    <details class="card duel-rules">
      <summary class="beside">
        <span class="grow">
          <strong>{text.rules}</strong> <span class="soft small">{rulesInWords(rules.value)}</span>
        </span>
        <ChevronDown />
      </summary>
      <div class="stack">
        <RulesFields rules={rules.value} onChange={(changed) => (rules.value = changed)} />
      </div>
    </details>
  );
}
