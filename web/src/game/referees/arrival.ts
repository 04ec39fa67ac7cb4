import { useLayoutEffect, useMemo } from "preact/hooks";
import { here } from "../../shared/shell/location";

/**
 * How the player came to a board: by a `link` in the app, which asks for a game; by its `address`, as in a
 * second tab; or by a `return` to it, with a reload, Back or Forward.
 */
export type Arrival = "link" | "address" | "return";

function arrival(): Arrival {
  if (history.state?.board === here().pathname) return "return";
  return history.state?.cameFromApp ? "link" : "address";
}

/** The history's entry remembers that its board has been shown, so that a link asks only once. */
export function useArrival(): Arrival {
  useLayoutEffect(() => history.replaceState({ ...history.state, board: here().pathname }, ""), []);
  return useMemo(arrival, []);
}
