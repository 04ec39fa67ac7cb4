import { batch, effect, signal, untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { api, call } from "../api/client";
import { Problem, problemText, Unreachable } from "../api/problems";
import type { ApiGame } from "../api/types";
import type { Code } from "../rules/clue";
import type { Rules } from "../rules/game";
import type { Persisted } from "../storage/persisted";
import { notify } from "../ui/messages";
import type { GameView, Referee } from "./referee";
import { type OpenGame, savedServerGame } from "./savedServerGames";
import { text } from "./texts";

const FIRST_RETRY_MILLISECONDS = 500;
const LONGEST_RETRY_MILLISECONDS = 5000;

const fetchGame = (id: string) => call(api.GET("/api/v1/games/{id}", { params: { path: { id } } }));

/** Referees over HTTP. A guess is saved first, then sent until the server has answered it. */
export class ServerReferee implements Referee {
  /** The server's last answer, whole. */
  readonly answer = signal<ApiGame | null>(null);
  /** Why the server would not open a game. */
  readonly problem = signal<Problem | null>(null);
  private readonly saved: Persisted<OpenGame>;
  private readonly offline = signal(false);
  private readonly handedBack = signal<{ code: Code } | null>(null);
  private queue = Promise.resolve();
  private retry?: { timer: ReturnType<typeof setTimeout>; delay: number };
  private attached = false;

  constructor(
    readonly name: string,
    private readonly expectedRules: Rules,
    private readonly open: () => Promise<ApiGame>,
  ) {
    this.saved = savedServerGame(name);
  }

  get view(): GameView {
    const [answer, saved] = [this.answer.value, this.saved.value];
    if (answer && (answer.status !== "playing" || !saved)) return answer;
    const { id = null, rules = this.expectedRules, rows = [] } = saved ?? {};
    return { id, rules, rows, status: "playing", secret: null, points: null };
  }

  get unsent(): Code | null {
    return this.view.status === "playing" ? (this.saved.value?.unsent ?? null) : null;
  }

  get unreachable(): boolean {
    return this.offline.value;
  }

  get refused(): { code: Code } | null {
    return this.handedBack.value;
  }

  guess(code: Code): void {
    const { id, rules, rows } = this.view;
    this.saved.value = { id, rules, rows, unsent: code };
    this.sync();
  }

  resign(): void {
    this.inTurn(async () => {
      const id = this.view.id ?? (await this.open()).id;
      this.accept(await call(api.POST("/api/v1/games/{id}/resignation", { params: { path: { id } } })));
    }).catch((error) => {
      notify(problemText(error));
      this.sync();
    });
  }

  restart(): void {
    this.answer.value = null;
    this.sync();
  }

  /** Takes back a guess that was made before the server had opened any game. */
  withdraw(): Code | null {
    const { unsent, view } = this;
    if (view.id) return null;
    this.saved.value = null;
    return unsent;
  }

  /** Brings the board up to date with the server, and sends what waits. */
  readonly sync = (): void => {
    clearTimeout(this.retry?.timer);
    if (!this.attached || this.view.status !== "playing") return;
    this.inTurn(() => this.exchange()).then(
      () => this.settle(null),
      (error) =>
        error instanceof Problem && error.status !== 429 ? this.settle(error) : this.retryLater(error),
    );
  };

  /** Keeps in touch with the server until the returned function is called. */
  attach(): () => void {
    const listening = new AbortController();
    addEventListener("online", this.sync, listening);
    document.addEventListener("visibilitychange", () => document.hidden || this.sync(), listening);
    // The saved game goes when another tab ends it.
    const stopWatching = effect(() => {
      if (!this.saved.value && this.answer.peek()?.status === "playing") untracked(this.sync);
    });
    this.attached = true;
    this.sync();
    return () => {
      this.attached = false;
      listening.abort();
      stopWatching();
    };
  }

  /** Takes in the server's view of the game. An older view than the one on screen is ignored. */
  accept(game: ApiGame): void {
    const before = this.view;
    const behind = game.rows.length < before.rows.length || before.status !== "playing";
    if (game.id === before.id && game.status === "playing" && behind) return;
    const waiting = this.saved.value?.unsent ?? null;
    const sameGame = (before.id ?? game.id) === game.id && before.rules.pegs === game.rules.pegs;
    const played = sameGame && game.rows[before.rows.length]?.code === waiting;
    const stillNext = sameGame && game.status === "playing" && game.rows.length === before.rows.length;
    batch(() => {
      this.answer.value = game;
      const { id, rules, rows } = game;
      this.saved.value =
        game.status === "playing" ? { id, rules, rows, unsent: stillNext ? waiting : null } : null;
      if (waiting && !played && !stillNext) this.handBack(waiting, text.movedOn);
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private async exchange(): Promise<void> {
    const { id, status } = this.view;
    if (status !== "playing") return;
    if (!id || !this.unsent) this.accept(await (id && this.answer.value ? this.refetch(id) : this.open()));
    const { unsent: code, view } = this;
    if (!code || !view.id) return;
    const body = { number: view.rows.length + 1, code };
    try {
      this.accept(
        await call(api.POST("/api/v1/games/{id}/guesses", { params: { path: { id: view.id } }, body })),
      );
    } catch (error) {
      if (!(error instanceof Problem) || error.status === 429) throw error;
      this.accept(await this.refetch(view.id));
      if (this.unsent) this.handBack(code, problemText(error));
    }
  }

  /** The game as it is now; a new one if it is no longer this player's, as after signing out. */
  private refetch(id: string): Promise<ApiGame> {
    return fetchGame(id).catch((error) => {
      if (error instanceof Problem && [401, 404].includes(error.status)) return this.open();
      throw error;
    });
  }

  private handBack(code: Code, why: string): void {
    if (this.saved.value) this.saved.value = { ...this.saved.value, unsent: null };
    this.handedBack.value = { code };
    notify(why);
  }

  private settle(problem: Problem | null): void {
    this.retry = undefined;
    batch(() => {
      this.offline.value = false;
      this.problem.value = problem;
    });
  }

  private retryLater(error: unknown): void {
    if (error instanceof Problem && !this.retry) notify(problemText(error));
    else if (!(error instanceof Unreachable || error instanceof Problem)) reportError(error);
    const delay = Math.min(
      this.retry ? this.retry.delay * 2 : FIRST_RETRY_MILLISECONDS,
      LONGEST_RETRY_MILLISECONDS,
    );
    clearTimeout(this.retry?.timer);
    this.retry = { timer: setTimeout(this.sync, delay), delay };
    this.offline.value = true;
  }
}

/** The referee for the board called `name`, in touch with the server while the component is on screen. */
export function useServerReferee(name: string, rules: Rules, open: () => Promise<ApiGame>): ServerReferee {
  const referee = useMemo(() => new ServerReferee(name, rules, open), [name]);
  useEffect(() => referee.attach(), [referee]);
  return referee;
}
