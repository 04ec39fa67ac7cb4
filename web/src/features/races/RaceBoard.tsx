import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { ServerReferee } from "../../game/referees/serverReferee";
import { Named } from "../../shared/i18n/Named";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { announce } from "../../shared/ui/messages";
import { RoomClock, useIsWithin } from "../rooms/Clock";
import { TimedBoard } from "../rooms/TimedBoard";
import { RivalLane } from "./RivalLane";
import type { RaceRoom } from "./race";
import { rivalName, whatIsAwaited, whatIsNeeded } from "./wording";

const duelText = textsOf("duel");
const text = textsOf("races");

const WARNING_SECONDS = 25;

/** Counts down to the call-off. */
function FirstRowWarning({ by }: { by: string }) {
  useEffect(() => announce(text.firstRowSoon), []);
  return (
    <p class="warning small">
      {text.firstRowWithin} <RoomClock room={{ starts_at: null, ends_at: by, seconds: null }} />
    </p>
  );
}

interface Props {
  room: RaceRoom;
  referee: ServerReferee;
  children?: ComponentChildren;
}

/** The player's game while the race is under way, finished or not. */
export function RaceBoard({ room, referee, children }: Props) {
  const { rival, first_row_by, rated } = room.race;
  const { view } = referee;
  const name = rivalName(rival);
  const playing = view.status === "playing";
  const rowless = playing && !view.rows.length;
  const late = useIsWithin(WARNING_SECONDS, rowless && !referee.unsent ? first_row_by : null);
  const needed = playing ? whatIsNeeded(rival, view) : undefined;
  const last = rival.clues.at(-1);
  const awaited = whatIsAwaited(rival, view);
  const note = awaited && (
    <p class="small">
      <Named name={rival.name ?? ""}>{awaited}</Named>
    </p>
  );
  return (
    <TimedBoard
      room={room}
      referee={referee}
      title={rated ? text.ratedRace : text.race}
      back="/together"
      giveUpDetail={rowless ? text.giveUpCallsOff : text.giveUpDetail}
      aside={<RivalLane rival={rival} pegs={room.rules.pegs} card />}
      ending={{ note, next: <p class="soft room-waiting">{awaited ? text.resultSoon : words.loading}</p> }}
    >
      <RivalLane rival={rival} pegs={room.rules.pegs} />
      {late && <FirstRowWarning by={first_row_by} />}
      <div class="race-news" aria-live="polite">
        {last && (
          <p class="unseen" key={rival.clues.length}>
            {duelText.rivalPlayed(name, rival.clues.length, words.clue(last))}
          </p>
        )}
        {needed && (
          <p class="small race-stake">
            <Named name={rival.name ?? ""}>{needed}</Named>
          </p>
        )}
      </div>
      {children}
    </TimedBoard>
  );
}
