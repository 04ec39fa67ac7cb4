import { useLayoutEffect } from "preact/hooks";
import type { LaurelsProps } from "../../game/board/extras";
import { onDemand } from "../../shared/shell/lazy";

const part = onDemand(() => import("./Laurels"));

/** They stay out of the first download, and a result does without them if they can't be had. */
export function LaterLaurels(props: LaurelsProps) {
  useLayoutEffect(() => void part.load().catch(() => {}), []);
  const Laurels = part.module?.default;
  return Laurels ? <Laurels {...props} /> : null;
}
