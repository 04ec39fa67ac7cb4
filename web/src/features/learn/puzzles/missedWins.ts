import { type Game, rowsOf } from "../../../rules/game";
import { MODES, type Palette } from "../../../rules/modes";
import { api, call, isSignedOut } from "../../../shared/api/client";
import { unsentAnswers } from "../../offline/solvedMissedWins";
import type { Puzzle } from "./generate";
import { ownMisses, unsolvedOwnMisses } from "./ownMisses";

const MOST_KEPT = 30;

export interface MissedWin {
  /** That of its game. */
  id: string;
  puzzle: Puzzle;
  palette: Palette;
  at: string;
  /** Takes it off the list. */
  solve(): void;
}

/** For a game that the server doesn't keep. */
export function keepMissedWin(id: string, game: Game, row: number, palette: Palette): void {
  if (ownMisses.value.some((miss) => miss.id === id)) return;
  const before = { ...game, guesses: game.guesses.slice(0, row - 1), resigned: false };
  const miss = { id, game: before, palette, at: new Date().toISOString(), solved: false };
  ownMisses.value = [miss, ...ownMisses.value].slice(0, MOST_KEPT);
}

export const ownMissedWins = (): MissedWin[] =>
  unsolvedOwnMisses().map(({ id, game, palette, at }) => ({
    id,
    puzzle: { board: game.rules, rows: rowsOf(game), answer: game.secret },
    palette,
    at,
    solve() {
      ownMisses.value = ownMisses.value.map((miss) => (miss.id === id ? { ...miss, solved: true } : miss));
    },
  }));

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
