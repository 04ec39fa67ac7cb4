import { signal } from "@preact/signals";
import * as v from "valibot";
import type { SavedGame } from "../../game/referees/savedBrowserGames";
import { api, callAsPlayer } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";
import { lastPlayer } from "../../shared/api/session";
import { textsOf } from "../../shared/i18n/texts";
import { askToKeepStorage } from "../../shared/storage/keeping";
import { persisted } from "../../shared/storage/persisted";
import { codeShape } from "../../shared/storage/shapes";
import { notify } from "../../shared/ui/messages";
import type { OutboxKind } from "./outboxKind";

const text = textsOf("offline");

// The most that the server takes in one request.
const BATCH = 100;

const gameShape = v.object({
  id: v.string(),
  secret: codeShape,
  guesses: v.array(codeShape),
  finished_at: v.string(),
});
/** `player` is who played it; `null` if the device had none, which leaves it to the first who comes. */
const waitingShape = v.object({ player: v.nullable(v.number()), game: gameShape });
type Finished = v.InferOutput<typeof gameShape>;
type Waiting = v.InferOutput<typeof waitingShape>;

/** Solo games that ended offline. Each has its own id, so sending one twice counts it once. */
const waiting = persisted<Waiting[]>("offlineGames", v.array(waitingShape), []);

/** How many offline games the server has added since the page opened. */
export const offlineGamesAdded = signal(0);

function due(): Finished[] {
  const here = lastPlayer.value?.id;
  return waiting.value.filter(({ player }) => player === null || player === here).map(({ game }) => game);
}

/** How many of these games were new to the server. One that it can never take doesn't hold up the rest. */
async function send(games: Finished[]): Promise<number> {
  let added = 0;
  try {
    added = (await callAsPlayer(() => api.POST("/api/v1/me/offline-games", { body: { games } }))).added
      .length;
  } catch (error) {
    if (!(error instanceof Problem) || error.status !== 422) throw error;
    if (games.length > 1) for (const game of games) added += await send([game]);
  }
  waiting.value = waiting.value.filter(({ game }) => !games.some((sent) => sent.id === game.id));
  return added;
}

/** Only those of the player who is here. Another's wait for them. */
export const offlineGames: OutboxKind = {
  waits: () => due().length > 0,
  async sendNext() {
    const added = await send(due().slice(0, BATCH));
    offlineGamesAdded.value += added;
    if (added) notify(text.synced(added));
  },
};

export const isWaiting = (id: string | null): boolean => waiting.value.some(({ game }) => game.id === id);

export function keepToSync({ id, game: { secret, guesses } }: SavedGame): void {
  const game = { id, secret, guesses, finished_at: new Date().toISOString() };
  waiting.value = [...waiting.value, { player: lastPlayer.value?.id ?? null, game }];
  askToKeepStorage();
}

/** Leaves a player's games to whoever comes next: for a guest who was merged, or who can't come back. */
export function releaseOfflineGames(from: number): void {
  waiting.value = waiting.value.map((kept) => (kept.player === from ? { ...kept, player: null } : kept));
}

/** For a player who was deleted. */
export function dropOfflineGames(of: number): void {
  waiting.value = waiting.value.filter(({ player }) => player !== of);
}
