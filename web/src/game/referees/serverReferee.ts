import { batch, effect, signal, untracked } from "@preact/signals";
import { boardKey } from "../../rules/board";
import type { Code } from "../../rules/clue";
import type { Rules } from "../../rules/game";
import { api, call, isSignedOut } from "../../shared/api/client";
import { Problem, problemText, Unreachable } from "../../shared/api/problems";
import { RetryTimer } from "../../shared/api/retryTimer";
import { serverNow } from "../../shared/api/serverClock";
import { sessionEnded } from "../../shared/api/session";
import type { ApiGame } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";
import type { Persisted } from "../../shared/storage/persisted";
import { notify } from "../../shared/ui/messages";
import type { Contact, GameView, Referee } from "./referee";
import { type OpenGame, savedResult, savedServerGame, saveResult } from "./savedServerGames";

const text = textsOf("unplayedRow");

const SLOW_MILLISECONDS = 3000;

const pathTo = (id: string) => ({ params: { path: { id } } });

/** Whether the server has said no to this request, which would get the same answer again. */
export const isFinal = (error: unknown): error is Problem =>
  error instanceof Problem && error.status !== 429 && error.code !== "session_ended";

/** Why a guess that was made for this game is not among its rows. */
function whyUnplayed({ end_reason }: ApiGame): string {
  if (end_reason === "out_of_time") return text.timeRanOut;
  return end_reason ? text.alreadyEnded : text.movedOn;
}

/**
 * Referees over HTTP. A guess is saved first, then sent until the server has answered it. A finished game
 * stays on the board, and no other is opened, until `restart`.
 */
export class ServerReferee implements Referee {
  readonly onServer = true;
  /** The server's last answer, whole. */
  readonly answer = signal<ApiGame | null>(null);
  private readonly state = signal<{ contact: Contact; problem?: Problem }>({ contact: "inTouch" });
  private readonly handedBack = signal<{ code: Code } | null>(null);
  private readonly saved: Persisted<OpenGame>;
  private readonly retries = new RetryTimer(() => this.sync());
  private queue = Promise.resolve();
  private attached = false;
  /** The player has asked for a game, so the server's choice comes before the one that was here. */
  private asked = false;

  constructor(
    readonly name: string,
    private readonly expectedRules: Rules,
    /** Gives this board's open game, and starts one if there is none. */
    private readonly open: () => Promise<ApiGame>,
    /** Set where the game comes inside a larger answer, as a duel's does: reads that again, and `accept`s it. */
    private readonly catchUp?: () => Promise<unknown>,
  ) {
    this.saved = savedServerGame(name);
    if (!this.saved.value) this.answer.value = savedResult(name) ?? null;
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

  get contact(): Contact {
    return this.state.value.contact;
  }

  /** What the server said, while the contact is `refused`. */
  get problem(): Problem | undefined {
    return this.state.value.problem;
  }

  get refused(): { code: Code } | null {
    return this.handedBack.value;
  }

  guess(code: Code): void {
    const { id, rules, rows } = this.view;
    this.saved.value = { ...this.saved.value, id, rules, rows, unsent: code };
    this.sync();
  }

  resign(): void {
    this.inTurn(async () => {
      const id = this.view.id ?? (await this.open()).id;
      this.accept(await call(api.POST("/api/v1/games/{id}/resignation", pathTo(id))));
    }).catch((error) => {
      notify(problemText(error));
      this.sync();
    });
  }

  /** Asks for a game: the open one if there is one, else a new one. */
  readonly restart = (): void => {
    this.asked = true;
    batch(() => {
      saveResult(this.name, null);
      this.answer.value = null;
      this.state.value = { contact: "inTouch" };
    });
    this.sync();
  };

  /** Takes back a guess that was made before the server had opened any game. */
  withdraw(): Code | null {
    const { unsent, view } = this;
    if (view.id) return null;
    this.saved.value = null;
    return unsent;
  }

  /**
   * Keeps in touch with the server and the other tabs until the returned function is called. It begins by
   * reading the game, unless that is `justRead`.
   */
  attach({ justRead = false } = {}): () => void {
    let upToDate = justRead && !this.unsent;
    const listening = new AbortController();
    addEventListener("online", this.sync, listening);
    document.addEventListener("visibilitychange", () => document.hidden || this.sync(), listening);
    const watchers = [
      effect(() => {
        if (!this.saved.value) untracked(() => this.followOtherTab());
      }),
      effect(() => {
        this.attached = true;
        if (sessionEnded.value) untracked(this.waitForSession);
        else if (!upToDate) untracked(this.sync);
        upToDate = false;
      }),
    ];
    return () => {
      this.attached = false;
      this.retries.stop();
      listening.abort();
      for (const stop of watchers) stop();
    };
  }

  /** Takes in the server's view of the game. An older view than the one on screen is ignored. */
  accept(game: ApiGame, whyReplaced = text.replaced): void {
    const before = this.view;
    this.asked = false;
    const behind = game.rows.length < before.rows.length || before.status !== "playing";
    if (game.id === before.id && game.status === "playing" && behind) return;
    const waiting = this.unsent;
    const sameGame = (before.id ?? game.id) === game.id && boardKey(before.rules) === boardKey(game.rules);
    const played = sameGame && game.rows[before.rows.length]?.code === waiting;
    const playing = game.status === "playing";
    const stillNext = sameGame && playing && game.rows.length === before.rows.length;
    batch(() => {
      this.answer.value = game;
      const { id, rules, rows, day, deadline } = game;
      const daily = day && deadline ? { day, deadline } : undefined;
      // The result first: the other tabs look for it when the open game goes.
      saveResult(this.name, playing ? null : game);
      this.saved.value = playing ? { id, rules, rows, daily, unsent: stillNext ? waiting : null } : null;
      if (waiting && !played && !stillNext)
        this.handBack(waiting, sameGame ? whyUnplayed(game) : whyReplaced);
    });
  }

  private get mayCall(): boolean {
    return (
      this.attached && !sessionEnded.value && this.contact !== "refused" && this.view.status === "playing"
    );
  }

  /** Brings the board up to date with the server, and sends what waits. */
  private readonly sync = (): void => {
    void this.inTurn(async () => {
      if (!this.mayCall) return;
      if (this.contact === "signedOut") this.enter("inTouch");
      const patience = setTimeout(() => this.contact === "inTouch" && this.enter("slow"), SLOW_MILLISECONDS);
      await this.exchange().then(
        () => this.enter("inTouch"),
        (error) => this.fail(error),
      );
      clearTimeout(patience);
    });
  };

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  /** Sends the waiting row once, or reads the game if there is none. It throws if the server can't be reached. */
  async exchange(): Promise<void> {
    const { id } = this.view;
    if (!id || (this.asked && !this.unsent)) this.accept(await this.open());
    else if (!this.unsent) await this.reread(id);
    const { unsent: code, view } = this;
    if (!code || !view.id) return;
    const body = { number: view.rows.length + 1, code };
    try {
      this.accept(await call(api.POST("/api/v1/games/{id}/guesses", { ...pathTo(view.id), body })));
    } catch (error) {
      if (!isFinal(error)) throw error;
      await this.reread(view.id);
      if (this.unsent) this.handBack(code, problemText(error));
    }
  }

  private async reread(id: string): Promise<void> {
    try {
      if (this.catchUp) await this.catchUp();
      else this.accept(await call(api.GET("/api/v1/games/{id}", pathTo(id))));
    } catch (error) {
      if (!isFinal(error) || !(error.status === 404 || isSignedOut(error))) throw error;
      await this.replaceLostGame(error);
    }
  }

  /**
   * A daily with no row is forgotten when it closes, and a saved game may be out of date: the board's game
   * takes their place. One that goes while it is on screen, as at a change of player, waits to be asked.
   */
  private async replaceLostGame(problem: Problem): Promise<void> {
    const seen = this.answer.value;
    const closed = problem.body.rule === "out_of_time" || Date.parse(seen?.deadline ?? "") <= serverNow();
    if (closed || !seen)
      return this.accept(await this.open(), closed ? text.closedAndReplaced : text.replaced);
    this.answer.value = null;
    if (this.saved.value?.id === seen.id) this.saved.value = null;
    throw new Problem({ ...problem.body, code: "game_gone" });
  }

  /** The saved game goes when another tab ends it, or changes the player. */
  private followOtherTab(): void {
    const [seen, result] = [this.answer.value, savedResult(this.name)];
    if (this.asked || this.view.status !== "playing") return;
    if (result && result.id === (seen ?? result).id) this.answer.value = result;
    else if (seen) this.sync();
  }

  /** The board and its guess stay saved, for the same player. Another player gets a game of their own. */
  private readonly waitForSession = (): void => {
    if (this.view.status === "playing") this.answer.value = null;
    this.enter("signedOut");
  };

  private handBack(code: Code, why: string): void {
    if (this.saved.value) this.saved.value = { ...this.saved.value, unsent: null };
    this.handedBack.value = { code };
    notify(why);
  }

  private fail(error: unknown): void {
    if (sessionEnded.value) this.waitForSession();
    else if (isFinal(error)) this.enter("refused", error);
    else {
      if (error instanceof Problem && error.status === 429 && this.contact !== "unreachable")
        notify(problemText(error));
      if (!(error instanceof Problem || error instanceof Unreachable)) reportError(error);
      this.state.value = { contact: "unreachable" };
      this.retries.after(error);
    }
  }

  private enter(contact: Contact, problem?: Problem): void {
    this.retries.stop();
    if (contact !== this.contact) this.state.value = { contact, problem };
  }
}
