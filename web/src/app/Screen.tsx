import type { ComponentChildren } from "preact";
import { NoticeBanner } from "../fairplay/NoticeBanner";
import { HelpLinks } from "./HelpLinks";
import { SignedOut } from "./SignedOut";
import { TabBar } from "./TabBar";
import { TopBar, type TopBarProps } from "./TopBar";

/** The frame of every screen that is not a board. */
export function Screen({ children, ...bar }: TopBarProps & { children: ComponentChildren }) {
  return (
    <div class="screen">
      <TopBar {...bar} />
      <main class="page stack">
        <SignedOut />
        <NoticeBanner />
        {children}
      </main>
      <footer class="help-links">
        <HelpLinks />
      </footer>
      <TabBar />
    </div>
  );
}
