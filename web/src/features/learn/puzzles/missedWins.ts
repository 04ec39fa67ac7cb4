import { type Game, rowsOf } from "../../../rules/game";
import type { Palette } from "../../../rules/modes";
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
