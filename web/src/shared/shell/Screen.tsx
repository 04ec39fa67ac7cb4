import type { ComponentChildren, ComponentType } from "preact";
import { handedDown } from "./handedDown";
import { TopBar, type TopBarProps } from "./TopBar";

/** What stands round every screen's own content. */
export interface Frame {
  Banners: ComponentType;
  HelpLinks: ComponentType;
  TabBar: ComponentType;
}

export const [FrameProvider, useFrame] = handedDown<Frame>();

/** Every screen that is not a board. A `wide` one has columns to fill a desktop with; a `bare` one has no footer. */
export function Screen({
  children,
  wide,
  bare,
  ...bar
}: TopBarProps & { children: ComponentChildren; wide?: boolean; bare?: boolean }) {
  const { Banners, HelpLinks, TabBar } = useFrame();
  return (
    <div class={wide ? "screen wide" : "screen"}>
      <TopBar {...bar} />
      <main class="page stack">
        <Banners />
        {children}
      </main>
      {!bare && (
        <footer class="help-links">
          <HelpLinks />
        </footer>
      )}
      <TabBar />
    </div>
  );
}
