import { LiveRead } from "../../game/referees/liveRead";
import { savedServerGame, saveResult } from "../../game/referees/savedServerGames";
import { ServerReferee } from "../../game/referees/serverReferee";
import { api, call } from "../../shared/api/client";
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
export class LiveRoom extends LiveRead<Reading> {
  constructor(private readonly code: string) {
    super();
  }

  /** Takes the answer to a change, unless it is older than what is shown. */
  show(room: Room): void {
    const shown = this.reading.peek()?.room;
    if (!shown || Date.parse(room.now) >= Date.parse(shown.now)) this.showNow(() => this.take(room));
  }

  protected async poll(): Promise<boolean> {
    const request = settingClock(call(api.GET("/api/v1/rooms/{code}", withCode(this.code))));
    await this.ask(request, this.take).finally(() => {
      // Whoever was only signed out finds their unsent row again.
      if (this.refusal.peek()?.status !== 404) return;
      savedServerGame(this.boardName).value = null;
      saveResult(this.boardName, null);
    });
    return true;
  }

  private get boardName(): string {
    return `room.${this.code}`;
  }

  private readonly take = (room: Room): Reading => ({
    room,
    referee: room.game ? this.handOver(room.game, room.round) : undefined,
  });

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
}
