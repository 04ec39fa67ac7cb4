import { MessageSquareWarning, ScrollText } from "lucide";
import { openReport } from "../features/fairplay/openReport";
import type { GameView } from "../game/referees/referee";
import { textsOf } from "../shared/i18n/texts";
import { words } from "../shared/i18n/words";
import { pageLink } from "../shared/shell/pageLink";
import { Icon } from "../shared/ui/Icon";

const text = textsOf("fairPlay");

/** What every screen leads to: in a board's menu, and at the foot of the others. */
export function HelpLinks({ game }: { game?: GameView }) {
  return (
    <>
      <a href={pageLink("rules")}>
        <Icon of={ScrollText} size={20} />
        {words.rules}
      </a>
      <button type="button" onClick={() => openReport({ about: "problem", game })}>
        <Icon of={MessageSquareWarning} size={20} />
        {text.problem}
      </button>
    </>
  );
}
