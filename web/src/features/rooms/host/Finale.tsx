import { Crown } from "lucide";
import { range } from "../../../rules/board";
import { api, call } from "../../../shared/api/client";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { navigate } from "../../../shared/shell/navigation";
import { Icon } from "../../../shared/ui/Icon";
import { Peg } from "../../../shared/ui/Peg";
import { type Room, type RoomPlayer, withCode } from "../room";
import { keptUntil, ownStanding, roomName } from "../wording";
import { ActionButton } from "./ActionButton";
import { ManageRoom } from "./ManageRoom";
import { Players } from "./Players";
import { Projector } from "./Projector";
import { Sheet } from "./Sheet";
import { StandingsCard } from "./StandingsCard";
import "./podium.css";

const text = textsOf("podium");
const roomText = textsOf("rooms");

const NAMES_ON_A_STEP = 4;

/** Those of each of the first three ranks. Nobody stands there with no point. */
const podiumSteps = (players: RoomPlayer[]): RoomPlayer[][] =>
  [1, 2, 3]
    .map((step) => players.filter(({ rank, points }) => rank === step && points))
    .filter((tied) => tied.length > 0);

/** Sized in em. Those who tie share a step. */
function Podium({ players }: { players: RoomPlayer[] }) {
  return (
    <ol class="podium" aria-label={text.title}>
      {podiumSteps(players).map((tied) => {
        const { rank, points } = tied[0] as RoomPlayer;
        const named = tied.length > NAMES_ON_A_STEP ? tied.slice(0, NAMES_ON_A_STEP - 1) : tied;
        return (
          <li key={rank} data-rank={rank}>
            {rank === 1 && <Icon of={Crown} class="podium-crown" />}
            <p class={tied.length > 1 ? "podium-names tied" : "podium-names"}>
              {named.map(({ name }) => (
                <strong translate={false} style={{ "--letters": [...name].length }}>
                  {name}{" "}
                </strong>
              ))}
              {named !== tied && <span>{text.andOthers(tied.length - named.length)} </span>}
            </p>
            <p class="podium-step">
              <strong>{text.places[Number(rank) - 1]}</strong> {words.points(points ?? 0)}
            </p>
          </li>
        );
      })}
    </ol>
  );
}

const CONFETTI = 18;

async function playAgain({ code }: Room): Promise<void> {
  const next = await call(api.POST("/api/v1/rooms/{code}/successor", withCode(code)));
  navigate(`/room/${next.code}`);
}

function Confetti() {
  return (
    <div class="finale-confetti">
      {range(CONFETTI).map((index) => (
        <span style={{ "--index": index / CONFETTI, "--scatter": ((index * 7) % 11) / 11 }}>
          <Peg colour={(index % 6) + 1} />
        </span>
      ))}
    </div>
  );
}

/** After the last round: the podium, or a word for everyone where there is none to show. */
export function Finale({ room, onLastRound }: { room: Room; onLastRound(): void }) {
  const ranked = room.shows_ranking && podiumSteps(room.players).length > 0;
  return (
    <Projector
      title={ranked ? text.title : text.theEnd}
      tool={<ManageRoom />}
      note={
        <p class="soft">
          {roomName(room)} · {roomText.players(room.player_count)}{" "}
          <span class="foot-detail">
            {keptUntil(room)}. {ranked && text.tieBreak}
          </span>
        </p>
      }
      buttons={
        <>
          <button type="button" class="button" onClick={onLastRound}>
            {text.lastRound}
          </button>
          <Sheet room={room} />
          <Players />
          {room.next ? (
            <a class="button primary" href={`/room/${room.next}`}>
              {text.nextRoom}
            </a>
          ) : (
            <ActionButton primary work={() => playAgain(room)}>
              {text.playAgain}
            </ActionButton>
          )}
        </>
      }
    >
      <div class="finale">
        <section class="hero">
          <Confetti />
          {ranked ? (
            <Podium players={room.players} />
          ) : (
            <div class="finale-thanks">
              <h2>{text.thanks}</h2>
              <p class="soft">{room.shows_ranking ? text.noPoints : text.ownPoints}</p>
              {room.me !== null && <p>{text.hostsPoints(ownStanding(room))}</p>}
            </div>
          )}
        </section>
        {ranked && <StandingsCard room={room} />}
      </div>
    </Projector>
  );
}
