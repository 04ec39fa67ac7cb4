import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useRowEditor } from "../../game/board/savedDraft";
import { focusRow } from "../../game/editor/keyboard";
import type { ServerReferee } from "../../game/referees/serverReferee";
import { PointsLine, ServerGame } from "../../game/screens/ServerGame";
import { textsOf } from "../../shared/i18n/texts";
import { RoomClock, useIsWithin } from "./Clock";
import { RivalsCard, RivalsStrip } from "./Rivals";
import { RoomEntries } from "./RoomMenu";
import { othersIn, PALETTE, type Room, spacedCode } from "./room";
import { roundTitle } from "./wording";

const text = textsOf("rooms");

interface Props {
  room: Room;
  referee: ServerReferee;
  /** In the top bar, after the clock. */
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

/** The player's game while its round is under way, finished or not. */
export function RoundBoard({ room, referee, tools, children }: Props) {
  const editor = useRowEditor(referee, PALETTE);
  useEffect(() => referee.attach({ justRead: true }), [referee]);
  useLayoutEffect(focusRow, []);
  const timeIsUp = useIsWithin(0, room.ends_at);
  const { view } = referee;
  const rivals = othersIn(room);
  const { pegs } = room.rules;
  const clock = (
    <span class="chip clock-chip">
      <RoomClock room={room} />
    </span>
  );
  const Menu = () => (
    <>
      <p class="soft small">{text.named(spacedCode(room.code))}</p>
      <RoomEntries room={room} />
    </>
  );
  const earned = (
    <>
      <PointsLine view={view} />
      <p class="small">{view.status === "won" ? text.keepItSecret : text.secretLater}</p>
    </>
  );
  return (
    <ServerGame
      referee={referee}
      editor={editor}
      palette={PALETTE}
      title={roundTitle(room)}
      back="/room"
      tools={[clock, tools]}
      giveUpDetail={text.giveUpDetail}
      Menu={Menu}
      aside={rivals.length > 0 && <RivalsCard rivals={rivals} pegs={pegs} />}
      dock={timeIsUp && view.status === "playing" && <p class="dock time-is-up">{text.timeIsUp}</p>}
      ending={{ earned, keepSecret: true, next: <p class="soft room-waiting">{text.waitingForOthers}</p> }}
    >
      {rivals.length > 0 && <RivalsStrip rivals={rivals} pegs={pegs} />}
      {children}
    </ServerGame>
  );
}
