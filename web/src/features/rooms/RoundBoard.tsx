import type { ComponentChildren } from "preact";
import type { ServerReferee } from "../../game/referees/serverReferee";
import { textsOf } from "../../shared/i18n/texts";
import { RivalsCard, RivalsStrip } from "./Rivals";
import { RoomEntries } from "./RoomMenu";
import { othersIn, type Room } from "./room";
import { TimedBoard } from "./TimedBoard";
import { roomName, roundTitle } from "./wording";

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
  const { view } = referee;
  const rivals = othersIn(room);
  const { pegs } = room.rules;
  const Menu = () => (
    <>
      <p class="soft small">{roomName(room)}</p>
      <RoomEntries room={room} />
    </>
  );
  const note = <p class="small">{view.status === "won" ? text.keepItSecret : text.secretLater}</p>;
  return (
    <TimedBoard
      room={room}
      referee={referee}
      title={roundTitle(room)}
      back="/room"
      tools={tools}
      giveUpDetail={text.giveUpDetail}
      Menu={Menu}
      aside={rivals.length > 0 && <RivalsCard rivals={rivals} pegs={pegs} />}
      ending={{ note, next: <p class="soft room-waiting">{text.waitingForOthers}</p> }}
    >
      {rivals.length > 0 && <RivalsStrip rivals={rivals} pegs={pegs} />}
      {children}
    </TimedBoard>
  );
}
