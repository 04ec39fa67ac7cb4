import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { randomSecret } from "../../rules/board";
import type { Code } from "../../rules/clue";
import { type Game, type Rules, rowsOf, statusOf } from "../../rules/game";
import type { Persisted } from "../../shared/storage/persisted";
import { randomId } from "../../shared/storage/randomId";
import { useArrival } from "./arrival";
import type { GameView, Referee } from "./referee";
import { openGame, type SavedGame, savedGame } from "./savedBrowserGames";

export const newGame = (rules: Rules, secret = randomSecret(rules)): Game => ({
  rules,
  secret,
  guesses: [],
  resigned: false,
});

/** Referees in the browser, with no network. */
export class BrowserReferee implements Referee {
  readonly unsent = null;
  readonly contact = "inTouch";
  readonly refused = null;
  private readonly saved: Persisted<SavedGame | null>;
  /** Stands in if another tab clears the storage. */
  private lastSeen!: SavedGame;
  private readonly shown = computed<GameView>(() => {
    const { id, game } = this.current;
    const status = statusOf(game);
    const secret = status === "playing" ? null : game.secret;
    return { id, rules: game.rules, rows: rowsOf(game), status, secret, points: null };
  });

  constructor(
    readonly name: string,
    private readonly deal: () => Game,
    private readonly onEnd?: (ended: SavedGame) => void,
  ) {
    this.saved = savedGame(name);
    if (!this.saved.value) this.restart();
  }

  private get current(): SavedGame {
    this.lastSeen = this.saved.value ?? this.lastSeen;
    return this.lastSeen;
  }

  get view(): GameView {
    return this.shown.value;
  }

  /** The game with its secret, for hints. */
  get game(): Game {
    return this.current.game;
  }

  guess(code: Code): void {
    this.move({ ...this.game, guesses: [...this.game.guesses, code] });
  }

  resign(): void {
    this.move({ ...this.game, resigned: true });
  }

  /** Deals again under the current settings; the half-made row stays. */
  redeal(): void {
    this.move(this.deal());
  }

  restart(id = randomId()): void {
    this.saved.value = { id, game: this.deal() };
  }

  private move(game: Game): void {
    if (this.view.status !== "playing") return;
    const next = { id: this.current.id, game };
    if (statusOf(game) !== "playing") this.onEnd?.(next);
    this.saved.value = next;
  }
}

/** The referee for the board called `name`. A link that leads to a finished game asks for the next. */
export function useBrowserReferee(name: string, deal: () => Game): BrowserReferee {
  const arrival = useArrival();
  return useMemo(() => {
    const referee = new BrowserReferee(name, deal);
    if (arrival === "link" && !openGame(name)) referee.restart();
    return referee;
  }, [name]);
}
