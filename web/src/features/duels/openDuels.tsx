import { signal } from "@preact/signals";
import { usePolling } from "../../shared/api/polling";
import { textsOf } from "../../shared/i18n/texts";
import { place } from "../../shared/shell/navigation";
import { duelsPage, type ListedDuel } from "./duel";
import "./badge.css";

const tabText = textsOf("duelsTab");

const LIST_PAUSE_MILLISECONDS = 2500;
const BADGE_PAUSE_MILLISECONDS = 30_000;

/** The duels that have not finished, or why they can't be had; neither until the server has answered. */
export const openDuels = signal<{ items?: ListedDuel[]; failure?: unknown }>({});

export async function loadOpenDuels(): Promise<boolean> {
  const items: ListedDuel[] = [];
  try {
    for (let cursor: string | null = ""; cursor !== null; ) {
      const page = await duelsPage("open", cursor);
      items.push(...page.items);
      cursor = page.next;
    }
    openDuels.value = { items };
  } catch (failure) {
    openDuels.value = { ...openDuels.value, failure };
  }
  return true;
}

const dueAt = ({ deadline }: ListedDuel) => (deadline ? Date.parse(deadline) : Number.MAX_VALUE);

/** Those that wait for the player, the nearest deadline first; one that is paused has none. */
export const waitingForMe = (): ListedDuel[] =>
  (openDuels.value.items ?? [])
    .filter((duel) => duel.waits_for_me)
    .sort((one, other) => dueAt(one) - dueAt(other));

/** On the tab. As every screen with tabs has it, it is what keeps `openDuels` up to date. */
export function DuelsBadge() {
  const watched = place.value.path === "/duels" && Boolean(openDuels.value.items?.length);
  usePolling(loadOpenDuels, watched ? LIST_PAUSE_MILLISECONDS : BADGE_PAUSE_MILLISECONDS);
  const { length } = waitingForMe();
  if (!length) return null;
  return (
    <span class="badge">
      {length} <span class="unseen">{tabText.waiting}</span>
    </span>
  );
}
