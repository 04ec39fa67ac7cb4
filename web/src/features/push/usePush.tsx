import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../shared/api/useAnswer";
import { useSavedChoice } from "../../shared/api/useSavedChoice";
import { textsOf } from "../../shared/i18n/texts";
import { obstacle } from "./obstacles";
import { changeWishes, currentWishes, type Refusal, readServerKey } from "./subscribing";
import type { Wishes } from "./wishes";

const text = textsOf("push");
const problems = textsOf("pushProblems");

interface Push {
  /** Whether the player can ask for messages here and now. */
  ready: boolean;
  /** If not, why not; `null` until that is known. */
  whyNot: keyof typeof text | null;
  /** While a change is under way, with that change. */
  wishes: Wishes;
  change(changes: Partial<Wishes>): Promise<void>;
  busy: boolean;
  error: ComponentChildren;
}

export function usePush(): Push {
  const { data: key, failure } = useAnswer(readServerKey);
  const [refusal, setRefusal] = useState<Refusal>();
  const save = async (wanted: Wishes) => {
    setRefusal(undefined);
    if (key) setRefusal(await changeWishes(key, wanted));
  };
  const action = useSavedChoice(currentWishes(), save, problems);
  const whyNot = key === null ? "off" : (obstacle() ?? (failure === undefined ? null : "away"));
  return {
    ready: Boolean(key) && !whyNot,
    whyNot,
    wishes: action.value,
    change: (changes) => action.onChange({ ...action.value, ...changes }),
    busy: action.busy,
    error: refusal ? (
      <p class="warning" role="alert">
        {text[whyNot ?? refusal]}
      </p>
    ) : (
      action.error
    ),
  };
}
