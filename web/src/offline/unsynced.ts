import * as v from "valibot";
import { api, callAsPlayer } from "../api/client";
import { Problem } from "../api/problems";
import type { SavedGame } from "../board/browserReferee";
import { persisted } from "../storage/persisted";
import { codeShape } from "../storage/shapes";
import { notify } from "../ui/messages";
import { text } from "./texts";

// The most that the server takes in one request.
const BATCH = 100;
const RETRY_MILLISECONDS = 30_000;

const gameShape = v.object({
  id: v.string(),
  secret: codeShape,
  guesses: v.array(codeShape),
  finished_at: v.string(),
});
type Finished = v.InferOutput<typeof gameShape>;

/** Solo games that ended offline. Each has its own id, so sending one twice counts it once. */
const unsynced = persisted<Finished[]>("unsynced", v.array(gameShape), []);

let syncing = false;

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
  unsynced.value = unsynced.value.filter(({ id }) => !games.some((sent) => sent.id === id));
  return added;
}

export async function syncOfflineGames(): Promise<void> {
  if (syncing) return;
  syncing = true;
  let added = 0;
  try {
    while (unsynced.value.length > 0) added += await send(unsynced.value.slice(0, BATCH));
  } catch {
    // They stay saved for the next chance.
  }
  syncing = false;
  if (added) notify(text.synced(added));
}

export function keepToSync({ id, game: { secret, guesses } }: SavedGame): void {
  unsynced.value = [...unsynced.value, { id, secret, guesses, finished_at: new Date().toISOString() }];
  void syncOfflineGames();
}

export function syncWheneverPossible(): void {
  addEventListener("online", syncOfflineGames);
  setInterval(syncOfflineGames, RETRY_MILLISECONDS);
  void syncOfflineGames();
}
