import { Send } from "lucide";
import type { ReviewedGame } from "../../game/board/extras";
import { textsOf } from "../../shared/i18n/texts";
import { onDemand, useOnTap } from "../../shared/shell/lazy";
import { Icon } from "../../shared/ui/Icon";

const text = textsOf("board");

const sharing = onDemand(() => import("./shareCode"));

/** Sends how a game went, and its code as a link. */
export function SendCode({ game }: { game: ReviewedGame }) {
  const send = useOnTap(sharing, ({ shareGame }) => shareGame(game));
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
