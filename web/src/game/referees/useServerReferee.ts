import { useEffect, useMemo } from "preact/hooks";
import type { Rules } from "../../rules/game";
import type { ApiGame } from "../../shared/api/types";
import { type Arrival, useArrival } from "./arrival";
import { ServerReferee } from "./serverReferee";

interface Options {
  /** The ways of coming to the board that ask for a game, rather than for the last one's result. */
  askedBy?: Arrival[];
  /** While it says so, the server is left alone. */
  paused?(referee: ServerReferee): boolean;
}

/** The referee for the board called `name`, in touch with the server while the component is on screen. */
export function useServerReferee(
  name: string,
  rules: Rules,
  open: () => Promise<ApiGame>,
  { askedBy = ["link"], paused }: Options = {},
): ServerReferee {
  const arrival = useArrival();
  const referee = useMemo(() => {
    const made = new ServerReferee(name, rules, open);
    if (askedBy.includes(arrival)) made.restart();
    return made;
  }, [name]);
  const resting = paused?.(referee);
  useEffect(() => (resting ? undefined : referee.attach()), [referee, resting]);
  return referee;
}
