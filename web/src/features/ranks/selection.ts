import { useState } from "preact/hooks";
import * as v from "valibot";

const shape = v.object({
  leaderboard: v.fallback(v.picklist(["all", "week", "daily", "rating"]), "all"),
  scope: v.fallback(v.picklist(["world", "region", "group"]), "world"),
  group: v.fallback(v.string(), ""),
});

export type Selection = v.InferOutput<typeof shape>;

/** The server's words for a leaderboard: all time and the week are two periods of the one for points. */
export const leaderboardQuery = (leaderboard: Selection["leaderboard"]) =>
  ({
    board: leaderboard === "daily" ? "daily" : "points",
    period: leaderboard === "week" ? "week" : "all",
  }) as const;

// In an address, as in the API, a leaderboard is called `board`.
function readAddress(): Selection {
  const { board, scope, group } = Object.fromEntries(new URLSearchParams(location.search));
  return v.parse(shape, { leaderboard: board, scope, group });
}

function writeAddress({ leaderboard, scope, group }: Selection): void {
  const query = new URLSearchParams({ board: leaderboard, scope, ...(group && { group }) });
  history.replaceState(history.state, "", `?${query}`);
}

/** Which leaderboard is shown. It is kept in the address, so Back and a reload return to it. */
export function useSelection(): [Selection, (change: Partial<Selection>) => void] {
  const [selection, setSelection] = useState(readAddress);
  const select = (change: Partial<Selection>) => {
    const next = { ...selection, ...change };
    writeAddress(next);
    setSelection(next);
  };
  return [selection, select];
}
