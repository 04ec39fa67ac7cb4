import { MessageSquareWarning } from "lucide";
import type { ComponentChildren } from "preact";
import { SignedOut } from "../features/accounts/SignedOut";
import { NoticeBanner } from "../features/fairplay/NoticeBanner";
import { openReport } from "../features/fairplay/openReport";
import { UnsentRowsBanner } from "../features/offline/UnsentRowsBanner";
import { PassNeeded } from "../features/pass/PassGate";
import {
  type BoardExtras,
  BoardExtrasProvider,
  type ServerExtras,
  ServerExtrasProvider,
} from "../game/board/extras";
import { CueProvider } from "../game/editor/cues";
import type { GameView } from "../game/referees/referee";
import { isPupil } from "../shared/api/session";
import { textsOf } from "../shared/i18n/texts";
import { type Frame, FrameProvider } from "../shared/shell/Screen";
import { Icon } from "../shared/ui/Icon";
import { FullEnding, RulesLink, SettingsLink } from "./commonExtras";
import { playCue } from "./cues";
import { TabBar } from "./TabBar";

const text = textsOf("fairPlay");

/** What every screen leads to: in a board's menu, and at the foot of the others. */
function HelpLinks({ game }: { game?: GameView }) {
  return (
    <>
      <RulesLink />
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
      <SettingsLink />
    </>
  );
}

const FRAME: Frame = { Banners, HelpLinks: () => <HelpLinks />, TabBar };
const BOARD: BoardExtras = { MenuLinks, Ending: FullEnding };
const SERVER: ServerExtras = { SignedOut, PassNeeded };

/** Hands the screens' frame and the board what features add to them, since neither may import one. */
export function WithExtras({ children }: { children: ComponentChildren }) {
  return (
    <FrameProvider value={FRAME}>
      <BoardExtrasProvider value={BOARD}>
        <ServerExtrasProvider value={SERVER}>
          <CueProvider value={playCue}>{children}</CueProvider>
        </ServerExtrasProvider>
      </BoardExtrasProvider>
    </FrameProvider>
  );
}
