import { useState } from "preact/hooks";
import * as v from "valibot";

const shape = v.object({
  board: v.fallback(v.picklist(["all", "week", "daily"]), "all"),
  scope: v.fallback(v.picklist(["world", "region", "group"]), "world"),
  group: v.fallback(v.string(), ""),
});

export type Selection = v.InferOutput<typeof shape>;

/** The server's words for a board: all time and the week are two periods of the points board. */
export const boardQuery = (board: Selection["board"]) =>
  ({ board: board === "daily" ? "daily" : "points", period: board === "week" ? "week" : "all" }) as const;

/** Which leaderboard is shown. It is kept in the address, so Back and a reload return to it. */
export function useSelection(): [Selection, (change: Partial<Selection>) => void] {
  const [selection, setSelection] = useState(() =>
    v.parse(shape, Object.fromEntries(new URLSearchParams(location.search))),
  );
  const select = (change: Partial<Selection>) => {
    const next = { ...selection, ...change };
    const query = new URLSearchParams(Object.entries(next).filter(([, value]) => value));
    history.replaceState(history.state, "", `?${query}`);
    setSelection(next);
  };
  return [selection, select];
}
