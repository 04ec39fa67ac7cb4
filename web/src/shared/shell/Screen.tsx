import type { ComponentChildren } from "preact";
import { HelpLinks } from "../../app/HelpLinks";
import { TabBar } from "../../app/TabBar";
import { SignedOut } from "../../features/accounts/SignedOut";
import { NoticeBanner } from "../../features/fairplay/NoticeBanner";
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
