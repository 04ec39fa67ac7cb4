import { Hourglass } from "lucide";
import { textsOf } from "../../../shared/i18n/texts";
import { Icon } from "../../../shared/ui/Icon";
import { HiddenPegs } from "../../../shared/ui/Peg";
import { CountOfThree, RoomClock, useCounting } from "../Clock";
import type { Room } from "../room";
import { roundTitle, rulesInWords } from "../wording";
import { EndRound } from "./EndRound";
import { PauseRound } from "./PauseRound";
import { openPlayer, Players } from "./Players";
import { Projector } from "./Projector";
import { useStuck, Wall } from "./Wall";
import { LateWayIn } from "./WayIn";

const text = textsOf("projector");
const roomText = textsOf("rooms");
const wallText = textsOf("wall");

export function Round({ room }: { room: Room }) {
  const counting = useCounting(room);
  const stuck = useStuck(room);
  const waiting = room.players.filter(({ status }) => status === "not_started").length;
  const figures = !counting && (
    <>
      <RoomClock room={room} />
      <div class="round-figures">
        <p class="cracked-count">{text.cracked(room.cracked, room.round_players)}</p>
        <p class="soft round-lagging">
          {stuck.length > 0 && (
            <span class="with-icon warning">
              <Icon of={Hourglass} /> {wallText.stuckCount(stuck.length)}
            </span>
          )}{" "}
          {waiting > 0 && <span>{wallText.notStartedCount(waiting)}</span>}
        </p>
      </div>
    </>
  );
  return (
    <Projector
      title={roundTitle(room)}
      subtitle={room.paused_at ? text.isPaused : rulesInWords(room)}
      figures={figures}
      note={<LateWayIn room={room} />}
      buttons={
        <>
          <Players />
          {!counting && <PauseRound room={room} />}
          <EndRound room={room} />
        </>
      }
    >
      {counting ? (
        <div class="hero counting">
          <p>{roomText.getReady}</p>
          <CountOfThree room={room} />
          <HiddenPegs pegs={room.rules.pegs} />
        </div>
      ) : (
        <Wall room={room} stuck={stuck} onPick={openPlayer} />
      )}
    </Projector>
  );
}
