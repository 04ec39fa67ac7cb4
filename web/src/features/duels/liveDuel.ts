import { batch, signal } from "@preact/signals";
import { ServerReferee } from "../../game/referees/serverReferee";
import { api, call } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";
import type { ApiGame } from "../../shared/api/types";
import { type Duel, type ListedDuel, withId } from "./duel";

interface Reading {
  duel: Duel;
  tag?: string;
  /** Once the duel has begun: who holds the player's game, and how far that had got at this reading. */
  play?: { referee: ServerReferee; tries: number; ended: boolean };
}

/** Reads one duel. The player's game comes by this read alone, and goes straight to its referee. */
export class LiveDuel {
  readonly reading = signal<Reading | null>(null);
  /** Why the last read failed. */
  readonly failure = signal<unknown>(undefined);
  private asked = 0;
  private heard = 0;

  constructor(private readonly id: string) {}

  /** Whether the player has moved since the last reading, which then lacks the opponent's matching row. */
  get behind(): boolean {
    const play = this.reading.value?.play;
    if (!play) return false;
    const { rows, status } = play.referee.view;
    return rows.length > play.tries || (status !== "playing" && !play.ended);
  }

  /** Tells whether there is more to wait for, and rejects if it may work later. */
  readonly update = async (): Promise<boolean> => {
    try {
      await this.readChanges();
      const duel = this.reading.peek()?.duel;
      // The computer only moves when the player does.
      return duel?.opponent === "online" && duel.status !== "expired";
    } catch (failure) {
      const final = failure instanceof Problem && failure.status !== 429;
      batch(() => {
        this.failure.value = failure;
        if (final) this.reading.value = null;
      });
      if (final) return false;
      throw failure;
    }
  };

  private readonly readChanges = () => this.read(this.reading.peek()?.tag);

  /** Gives the player's game, unless the duel has none or has not changed since `tag`. */
  private async read(tag?: string): Promise<ApiGame | null> {
    const turn = ++this.asked;
    const exchange = api.GET("/api/v1/duels/{id}", { ...withId(this.id), headers: { "If-None-Match": tag } });
    const response = await exchange.then(
      (answer) => answer.response,
      () => null,
    );
    const changed = response?.status === 304 ? null : await call(exchange);
    // A slow answer must not undo a later one.
    if (turn >= this.heard) {
      this.heard = turn;
      batch(() => {
        if (changed) this.take(changed, response?.headers.get("ETag") ?? undefined);
        if (this.reading.peek()) this.failure.value = undefined;
      });
    }
    return changed?.game ?? null;
  }

  private take({ game, ...duel }: ListedDuel, tag?: string): void {
    const play = game
      ? { referee: this.handOver(game), tries: game.rows.length, ended: game.status !== "playing" }
      : undefined;
    this.reading.value = { duel, tag, play };
  }

  private handOver(game: ApiGame): ServerReferee {
    // A duel that has begun keeps its game, so a whole reading always gives it.
    const open = () => this.read() as Promise<ApiGame>;
    const referee =
      this.reading.peek()?.play?.referee ??
      new ServerReferee(`duel.${this.id}`, game.rules, open, this.readChanges);
    referee.accept(game);
    return referee;
  }
}
