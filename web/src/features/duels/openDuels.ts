import { signal } from "@preact/signals";
import { isSignedOut } from "../../shared/api/client";
import { alerts } from "../alerts/unseen";
import { duelsPage, type ListedDuel } from "./duel";

/** The duels that have not finished, or why they can't be had; neither until the server has answered. */
export const openDuels = signal<{ items?: ListedDuel[]; failure?: unknown }>({});

let asked = 0;

/** Tells whether there is a player, and rejects if the list can't be had. */
export async function readOpenDuels(): Promise<boolean> {
  const turn = ++asked;
  const items: ListedDuel[] = [];
  try {
    for (let cursor: string | null = ""; cursor !== null; ) {
      const page = await duelsPage("open", cursor);
      items.push(...page.items);
      cursor = page.next;
    }
    if (turn === asked) openDuels.value = { items };
    return true;
  } catch (failure) {
    const nobody = isSignedOut(failure);
    if (turn === asked) openDuels.value = nobody ? { items: [] } : { ...openDuels.value, failure };
    if (nobody) return false;
    throw failure;
  }
}

export const loadOpenDuels = (): Promise<unknown> => readOpenDuels().catch(() => {});

const dueAt = ({ deadline }: ListedDuel) => (deadline ? Date.parse(deadline) : Number.MAX_VALUE);

/** An alert's card stands in for its duel's row. */
export const withoutAlert = (duels: ListedDuel[] = []): ListedDuel[] =>
  duels.filter(({ id }) => !alerts.value.some(({ duel }) => duel === id));

/** By their deadlines. One that is paused has none. */
export const soonestFirst = (duels: ListedDuel[]): ListedDuel[] =>
  [...duels].sort((one, other) => dueAt(one) - dueAt(other));
