import { signal } from "@preact/signals";
import { isSignedOut } from "../../shared/api/client";
import { textsOf } from "../../shared/i18n/texts";
import { useLive } from "../../shared/live/useLive";
import { place } from "../../shared/shell/navigation";
import { alerts } from "../alerts/unseen";
import { duelsPage, type ListedDuel } from "./duel";
import "./badge.css";

const tabText = textsOf("duelsTab");

const LIST_POLL_MILLISECONDS = 2500;
const BADGE_POLL_MILLISECONDS = 30_000;

/** The duels that have not finished, or why they can't be had; neither until the server has answered. */
export const openDuels = signal<{ items?: ListedDuel[]; failure?: unknown }>({});

let asked = 0;

/** Tells whether there is a player, and rejects if the list can't be had. */
async function readOpenDuels(): Promise<boolean> {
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

/** Those that wait for the player and have no alert, the nearest deadline first; one that is paused has none. */
export const waitingForMe = (): ListedDuel[] =>
  withoutAlert(openDuels.value.items)
    .filter((duel) => duel.waits_for_me)
    .sort((one, other) => dueAt(one) - dueAt(other));

export const waitingCount = (): number => alerts.value.length + waitingForMe().length;

/** On the tab. As every screen with tabs has it, it is what keeps `openDuels` up to date. */
export function DuelsBadge() {
  const watched = place.value.path === "/duels" && Boolean(openDuels.value.items?.length);
  const pollEvery = watched ? LIST_POLL_MILLISECONDS : BADGE_POLL_MILLISECONDS;
  useLive({ event: "duel", subject: null, read: readOpenDuels, pollEvery });
  const count = waitingCount();
  if (!count) return null;
  return (
    <span class="badge">
      {count} <span class="unseen">{tabText.waiting}</span>
    </span>
  );
}
