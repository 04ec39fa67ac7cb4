import { MessageSquareWarning, ScrollText } from "lucide-preact";
import type { GameView } from "../board/referee";
import { openReport } from "../fairplay/openReport";
import { text } from "../fairplay/texts";
import { words } from "../i18n/words";
import { pageLink } from "../learn/pageLink";

/** What every screen leads to: in a board's menu, and at the foot of the others. */
export function HelpLinks({ game }: { game?: GameView }) {
  return (
    <>
      <a href={pageLink("rules")}>
        <ScrollText size={20} />
        {words.rules}
      </a>
      <button type="button" onClick={() => openReport({ about: "problem", game })}>
        <MessageSquareWarning size={20} />
        {text.problem}
      </button>
    </>
  );
}
