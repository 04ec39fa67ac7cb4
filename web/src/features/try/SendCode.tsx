import { Send } from "lucide";
import { useEffect } from "preact/hooks";
import type { Code } from "../../rules/clue";
import type { Rules } from "../../rules/game";
import { problemText } from "../../shared/api/problems";
import { textsOf } from "../../shared/i18n/texts";
import { onDemand } from "../../shared/shell/lazy";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";

const text = textsOf("board");

const sharing = onDemand(() => import("./shareCode"));

/** Sends a code as a link. What makes links comes with the button: a browser shares only just after a tap. */
export function SendCode({ rules, secret }: { rules: Rules; secret: Code }) {
  useEffect(() => void sharing.load().catch(() => {}), []);
  const send = () =>
    sharing.load().then(
      ({ shareCode }) => shareCode(rules, secret),
      (failure) => notify(problemText(failure)),
    );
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
