import { Share2 } from "lucide";
import { words } from "../../shared/i18n/words";
import { onDemand } from "../../shared/shell/lazy";
import { useOnTap } from "../../shared/shell/useOnTap";
import { Icon } from "../../shared/ui/Icon";
import type { DailyGame } from "./today";

const sharing = onDemand(() => import("./shareDaily"));

export function ShareResult({ game, main }: { game: DailyGame; main?: boolean }) {
  const send = useOnTap(sharing, ({ shareDaily }) => shareDaily(game));
  return (
    <button type="button" class={main ? "button primary" : "button"} onClick={send}>
      <Icon of={Share2} size={20} />
      {words.share}
    </button>
  );
}
