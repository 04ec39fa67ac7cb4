import { useState } from "preact/hooks";
import { secretCount } from "../../rules/board";
import type { Rules } from "../../rules/game";
import { persisted } from "../../shared/storage/persisted";
import { rulesShape } from "../../shared/storage/shapes";

/** A form's rules. Those that allow no secret stay in the form, so a screen always opens ready to play. */
export function useRememberedRules(name: string, usual: Rules): { value: Rules } {
  const saved = persisted<Rules>(name, rulesShape, usual);
  // The first release remembered impossible rules too.
  const [rules, setRules] = useState(() =>
    secretCount(saved.value) > 0 ? saved.value : { ...saved.value, repeats: true },
  );
  return {
    get value() {
      return rules;
    },
    set value(chosen) {
      setRules(chosen);
      if (secretCount(chosen) > 0) saved.value = chosen;
    },
  };
}
