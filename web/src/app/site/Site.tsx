import type { ComponentType } from "preact";
import SeededDailyGame from "../../features/dailies/SeededDailyGame";
import { type BoardExtras, BoardExtrasProvider } from "../../game/board/extras";
import { CueProvider } from "../../game/editor/cues";
import { lazy } from "../../shared/shell/lazy";
import { type Frame, FrameProvider } from "../../shared/shell/Screen";
import { BROWSER_BOARDS } from "../browserBoards";
import { FullEnding, RulesLink, SettingsLink } from "../commonExtras";
import { playCue } from "../cues";
import type { Route } from "../routes";
import { Shell } from "../Shell";
import { Home } from "./Home";

/** Screens go back to the tab that holds them, and Home stands for every tab. */
const FIRST_SCREENS: Record<string, ComponentType> = {
  ...BROWSER_BOARDS,
  "/play/daily-code": SeededDailyGame,
  "/": Home,
  "/play": Home,
  "/together": Home,
  "/me": Home,
};

const LaterScreen = lazy(() => import("./LaterScreen"));

function ScreenAt(route: Route) {
  const First = FIRST_SCREENS[route.address.replace("*", route.parameter)];
  return First ? <First /> : <LaterScreen {...route} />;
}

const Links = () => (
  <>
    <RulesLink />
    <SettingsLink />
  </>
);

const Nothing = () => null;

const FRAME: Frame = { Banners: Nothing, HelpLinks: Links, TabBar: Nothing };
const BOARD: BoardExtras = { MenuLinks: Links, Ending: FullEnding };

export function Site() {
  return (
    <FrameProvider value={FRAME}>
      <BoardExtrasProvider value={BOARD}>
        <CueProvider value={playCue}>
          <Shell ScreenAt={ScreenAt} />
        </CueProvider>
      </BoardExtrasProvider>
    </FrameProvider>
  );
}
