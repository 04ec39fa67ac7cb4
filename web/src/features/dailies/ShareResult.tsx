import { Share2 } from "lucide";
import { sharedAddress } from "../../shared/api/site";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { Icon } from "../../shared/ui/Icon";
import { share } from "../../shared/ui/share";
import { resultText } from "./resultText";
import type { DailyGame } from "./today";

const text = textsOf("dailies");

/** The button that shares a finished daily. As an `icon-button`, it has no caption. */
export function ShareResult({ game, class: look }: { game: DailyGame; class: string }) {
  const bare = look === "icon-button";
  return (
    <button
      type="button"
      class={look}
      aria-label={bare ? text.shareResult(modeNames[game.mode]) : undefined}
      onClick={() => share(resultText(game, sharedAddress(`/play/${game.mode}`)))}
    >
      <Icon of={Share2} size={20} />
      {!bare && words.share}
    </button>
  );
}
