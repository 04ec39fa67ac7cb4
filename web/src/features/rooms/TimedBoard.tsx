import { useEffect, useLayoutEffect } from "preact/hooks";
import type { BoardProps } from "../../game/board/Board";
import { useRowEditor } from "../../game/board/savedDraft";
import { focusRow } from "../../game/editor/keyboard";
import type { ServerReferee } from "../../game/referees/serverReferee";
import { ServerGame } from "../../game/screens/ServerGame";
import { textsOf } from "../../shared/i18n/texts";
import { RoomClock, useIsWithin } from "./Clock";
import { PALETTE, type Room, runsOutAt } from "./room";

const text = textsOf("rooms");

interface Props extends Omit<BoardProps, "editor" | "palette" | "dock"> {
  room: Room;
  referee: ServerReferee;
}

/** The board of a round or a race, under the room's clock. */
export function TimedBoard({ room, referee, tools, ending, ...board }: Props) {
  const editor = useRowEditor(referee, PALETTE);
  useEffect(() => referee.attach({ justRead: true }), [referee]);
  useLayoutEffect(focusRow, []);
  const timeIsUp = useIsWithin(0, runsOutAt(room));
  const stopped =
    referee.view.status === "playing" && (room.paused_at ? text.paused : timeIsUp && text.timeIsUp);
  const clock = (
    <span class="chip clock-chip">
      <RoomClock room={room} />
    </span>
  );
  return (
    <ServerGame
      {...board}
      referee={referee}
      editor={editor}
      palette={PALETTE}
      tools={[clock, tools]}
      dock={
        stopped && (
          <p class="dock time-is-up" role="alert">
            {stopped}
          </p>
        )
      }
      ending={{ ...ending, keepSecret: true }}
    />
  );
}
