import { MODES } from "../../../rules/modes";
import { api, call, isSignedOut } from "../../../shared/api/client";
import { flushOutbox } from "../../offline/outbox";
import { unsentAnswers } from "../../offline/solvedMissedWins";
import type { MissedWin } from "./missedWins";

/** The latest, and how many more there are. It makes no guest. */
export async function readMissedWins(): Promise<{ latest: MissedWin[]; more: number }> {
  const { items, count } = await call(api.GET("/api/v1/me/missed-wins")).catch((failure) => {
    if (isSignedOut(failure)) return { items: [], count: 0 };
    throw failure;
  });
  const unsolved = items.filter(({ game }) => !unsentAnswers.value.some(({ id }) => id === game.id));
  const latest = unsolved.map(({ game: { id, rules, rows, secret, mode, finished_at }, row }) => ({
    id,
    puzzle: { board: rules, rows: rows.slice(0, row - 1), answer: secret ?? "" },
    palette: MODES[mode].palette,
    at: finished_at ?? "",
    solve() {
      unsentAnswers.value = [...unsentAnswers.value, { id, code: secret ?? "" }];
    },
  }));
  return { latest, more: count - items.length };
}

/** Once those that were solved are sent, the server gives the next ones. */
export const sendSolved = (): Promise<unknown> => flushOutbox();
