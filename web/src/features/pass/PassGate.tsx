import { Lock } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { refreshMe } from "../../shared/session/me";
import { lazy } from "../../shared/shell/lazy";
import { Icon } from "../../shared/ui/Icon";
import { pass, passLocked } from "./state";

const text = textsOf("passGate");

/** The screen that stands in for a locked mode. */
export const PassNeeded = lazy(() => import("./PassNeeded"));

/** The lock on a tile, for a player who needs the Pass and has none. */
export function PassLock({ otherwise }: { otherwise?: ComponentChildren }) {
  if (!passLocked()) return <>{otherwise}</>;
  return (
    <span class="with-icon">
      <Icon of={Lock} size={14} />
      {text.locked}
    </span>
  );
}

interface Props {
  title: string;
  /** Where Back leads. */
  back?: string;
  /** A game that is under way can be finished. */
  underWay?: boolean;
  /** A whole screen. */
  children: ComponentChildren;
}

/** Whether the player needs a Pass that they lack, checked with the server as the screen opens. */
export function usePassLock(): boolean {
  useEffect(() => {
    if (pass.value) void refreshMe();
  }, []);
  return passLocked();
}

/** Shows its screen, unless that needs a Pass which the player lacks. */
export function PassGate({ underWay, children, ...screen }: Props) {
  return usePassLock() && !underWay ? <PassNeeded {...screen} /> : children;
}
