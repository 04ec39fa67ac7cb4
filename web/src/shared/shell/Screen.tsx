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

/** Every screen that is not a board. */
export function Screen({ children, ...bar }: TopBarProps & { children: ComponentChildren }) {
  const { Banners, HelpLinks, TabBar } = useFrame();
  return (
    <div class="screen">
      <TopBar {...bar} />
      <main class="page stack">
        <Banners />
        {children}
      </main>
      <footer class="help-links">
        <HelpLinks />
      </footer>
      <TabBar />
    </div>
  );
}
