import { batch, signal } from "@preact/signals";
import { savedServerGame, saveResult } from "../../game/referees/savedServerGames";
import { ServerReferee } from "../../game/referees/serverReferee";
import { api, call } from "../../shared/api/client";
import { Problem } from "../../shared/api/problems";
import { settingClock } from "../../shared/api/serverClock";
import type { ApiGame } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";
import { notify } from "../../shared/ui/messages";
import { type Room, withCode } from "./room";

const text = textsOf("rooms");

interface Reading {
  room: Room;
  /** Holds the player's game of this round, if they have one. */
  referee?: ServerReferee;
}

/** Reads one room, and hands the player's game to its referee. */
export class LiveRoom {
  readonly reading = signal<Reading | null>(null);
  /** Why the server won't show this room to this player. */
  readonly refusal = signal<Problem | null>(null);
  /** Why the last read got no answer. */
  readonly failure = signal<unknown>(undefined);
  private changes = 0;

  constructor(private readonly code: string) {}

  /** For `useLive`, which never runs two at once. */
  readonly read = async (): Promise<boolean> => {
    const changesBefore = this.changes;
    const outdated = () => this.changes !== changesBefore;
    try {
      const room = await settingClock(call(api.GET("/api/v1/rooms/{code}", withCode(this.code))));
      if (!outdated()) this.take(room);
      return true;
    } catch (failure) {
      if (outdated()) return true;
      if (failure instanceof Problem && failure.status !== 429) {
        this.shutOut(failure);
        return false;
      }
      this.failure.value = failure;
      throw failure;
    }
  };

  /**
   * Takes the answer to a change, unless it is older than what is shown. A read under way may be older
   * still, so it is dropped: ask for another.
   */
  show(room: Room): void {
    const shown = this.reading.peek()?.room;
    if (shown && Date.parse(room.now) < Date.parse(shown.now)) return;
    this.changes++;
    this.take(room);
  }

  private get boardName(): string {
    return `room.${this.code}`;
  }

  private take(room: Room): void {
    batch(() => {
      this.reading.value = { room, referee: room.game ? this.handOver(room.game, room.round) : undefined };
      this.refusal.value = null;
      this.failure.value = undefined;
    });
  }

  private handOver(game: ApiGame, round: number): ServerReferee {
    const saved = savedServerGame(this.boardName);
    // A row that was made for an earlier round has no place on this one's board.
    if (saved.value?.unsent && saved.value.id !== game.id) {
      saved.value = null;
      notify(text.roundEnded(round - 1));
    }
    const before = this.reading.peek();
    const open = () => call(api.GET("/api/v1/games/{id}", { params: { path: { id: game.id } } }));
    const referee =
      (before?.room.game?.id === game.id && before.referee) ||
      new ServerReferee(this.boardName, game.rules, open);
    referee.accept(game);
    return referee;
  }

  private shutOut(refusal: Problem): void {
    batch(() => {
      this.reading.value = null;
      this.refusal.value = refusal;
      this.failure.value = undefined;
    });
    // Whoever was only signed out finds their unsent row again.
    if (refusal.status !== 404) return;
    savedServerGame(this.boardName).value = null;
    saveResult(this.boardName, null);
  }
}
