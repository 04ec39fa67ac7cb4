import { Send } from "lucide";
import type { ReviewedGame } from "../../game/board/Ending";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { shareGame } from "./shareCode";

const text = textsOf("figures");

/** Sends how a game went, and its code as a link. */
export function SendCode({ game }: { game: ReviewedGame }) {
  return (
    <button type="button" class="button" onClick={() => shareGame(game)}>
      <Icon of={Send} size={20} />
      {text.sendCode}
    </button>
  );
}
