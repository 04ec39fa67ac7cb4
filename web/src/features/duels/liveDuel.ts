import { LiveRead } from "../../game/referees/liveRead";
import { ServerReferee } from "../../game/referees/serverReferee";
import { api, call } from "../../shared/api/client";
import type { ApiGame } from "../../shared/api/types";
import { type Duel, type ListedDuel, withId } from "./duel";

interface Reading {
  duel: Duel;
  tag?: string;
  /** Once the duel has begun: who holds the player's game, and how far that had got at this reading. */
  play?: { referee: ServerReferee; tries: number; ended: boolean };
}

/** Reads one duel. The player's game comes by this read alone, and goes straight to its referee. */
export class LiveDuel extends LiveRead<Reading> {
  constructor(private readonly id: string) {
    super();
  }

  /** Whether the player has moved since the last reading, which then lacks the opponent's matching row. */
  get behind(): boolean {
    const play = this.reading.value?.play;
    if (!play) return false;
    const { rows, status } = play.referee.view;
    return rows.length > play.tries || (status !== "playing" && !play.ended);
  }

  protected async poll(): Promise<boolean> {
    await this.readChanges();
    const duel = this.reading.peek()?.duel;
    // The computer only moves when the player does.
    return duel?.opponent === "online" && duel.status !== "expired";
  }

  private readonly readChanges = () => this.read(this.reading.peek()?.tag);

  /** Gives the player's game, unless the duel has none or has not changed since `tag`. */
  private async read(tag?: string): Promise<ApiGame | null> {
    const exchange = api.GET("/api/v1/duels/{id}", { ...withId(this.id), headers: { "If-None-Match": tag } });
    const response = exchange.then(({ response }) => response).catch(() => null);
    const request = response.then(async (head) => ({
      changed: head?.status === 304 ? null : await call(exchange),
      tag: head?.headers.get("ETag") ?? undefined,
    }));
    const { changed } = await this.ask(request, (answer) =>
      answer.changed ? this.take(answer.changed, answer.tag) : this.reading.peek(),
    );
    return changed?.game ?? null;
  }

  private take({ game, ...duel }: ListedDuel, tag?: string): Reading {
    const play = game
      ? { referee: this.handOver(game), tries: game.rows.length, ended: game.status !== "playing" }
      : undefined;
    return { duel, tag, play };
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
