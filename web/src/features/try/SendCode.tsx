import { Send } from "lucide";
import type { Code } from "../../rules/clue";
import type { Rules } from "../../rules/game";
import { textsOf } from "../../shared/i18n/texts";
import { onDemand, useOnTap } from "../../shared/shell/lazy";
import { Icon } from "../../shared/ui/Icon";

const text = textsOf("board");

const sharing = onDemand(() => import("./shareCode"));

/** Sends a code as a link. */
export function SendCode({ rules, secret }: { rules: Rules; secret: Code }) {
  const send = useOnTap(sharing, ({ shareCode }) => shareCode(rules, secret));
  return (
    <button
      type="button"
      class="button square"
      aria-label={text.sendCode}
      title={text.sendCode}
      onClick={send}
    >
      <Icon of={Send} size={20} />
    </button>
  );
}
