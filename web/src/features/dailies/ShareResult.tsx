import { Share2 } from "lucide";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { onDemand, useOnTap } from "../../shared/shell/lazy";
import { Icon } from "../../shared/ui/Icon";
import type { DailyGame } from "./today";

const text = textsOf("dailies");

const sharing = onDemand(() => import("./shareDaily"));

/** The button that shares a finished daily. As an `icon-button`, it has no caption. */
export function ShareResult({ game, class: look }: { game: DailyGame; class: string }) {
  const send = useOnTap(sharing, ({ shareDaily }) => shareDaily(game));
  const bare = look === "icon-button";
  return (
    <button
      type="button"
      class={look}
      aria-label={bare ? text.shareResult(modeNames[game.mode]) : undefined}
      onClick={send}
    >
      <Icon of={Share2} size={20} />
      {!bare && words.share}
    </button>
  );
}
