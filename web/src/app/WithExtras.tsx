import { MessageSquareWarning, ScrollText, Settings2 } from "lucide";
import type { ComponentChildren } from "preact";
import { SignedOut } from "../features/accounts/SignedOut";
import { NoticeBanner } from "../features/fairplay/NoticeBanner";
import { openReport } from "../features/fairplay/openReport";
import { UnsentRowsBanner } from "../features/offline/UnsentRowsBanner";
import { PassNeeded } from "../features/pass/PassGate";
import { type EndedBoard, Ending } from "../game/board/Ending";
import { type BoardExtras, BoardExtrasProvider } from "../game/board/extras";
import { CueProvider } from "../game/editor/cues";
import type { GameView } from "../game/referees/referee";
import { isPupil } from "../shared/api/session";
import { textsOf } from "../shared/i18n/texts";
import { words } from "../shared/i18n/words";
import { optional } from "../shared/shell/lazy";
import { pageLink } from "../shared/shell/pageLink";
import { type Frame, FrameProvider } from "../shared/shell/Screen";
import { Icon } from "../shared/ui/Icon";
import { playCue } from "./cues";
import { TabBar } from "./TabBar";

const text = textsOf("fairPlay");

/** What every screen leads to: in a board's menu, and at the foot of the others. */
function HelpLinks({ game }: { game?: GameView }) {
  return (
    <>
      <a href={pageLink("rules")}>
        <Icon of={ScrollText} size={20} />
        {words.rules}
      </a>
      {!isPupil() && (
        <button type="button" onClick={() => openReport({ about: "problem", game })}>
          <Icon of={MessageSquareWarning} size={20} />
          {text.problem}
        </button>
      )}
    </>
  );
}

function Banners() {
  return (
    <>
      <SignedOut />
      <NoticeBanner />
      <UnsentRowsBanner />
    </>
  );
}

function MenuLinks({ game }: { game: GameView }) {
  return (
    <>
      <HelpLinks game={game} />
      <a href="/settings">
        <Icon of={Settings2} size={20} />
        {words.settings}
      </a>
    </>
  );
}

/** With no network, the plain result stands in. */
export const FullEnding = optional<EndedBoard>(() => import("../features/endings/FullEnding"), Ending);

const FRAME: Frame = { Banners, HelpLinks: () => <HelpLinks />, TabBar };
const BOARD: BoardExtras = { MenuLinks, Ending: FullEnding, SignedOut, PassNeeded };

/** Hands the screens' frame and the board what features add to them, since neither may import one. */
export function WithExtras({ children }: { children: ComponentChildren }) {
  return (
    <FrameProvider value={FRAME}>
      <BoardExtrasProvider value={BOARD}>
        <CueProvider value={playCue}>{children}</CueProvider>
      </BoardExtrasProvider>
    </FrameProvider>
  );
}
