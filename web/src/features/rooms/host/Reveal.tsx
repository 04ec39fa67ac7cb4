import { Trophy } from "lucide";
import { range } from "../../../rules/board";
import { api, call } from "../../../shared/api/client";
import { textsOf } from "../../../shared/i18n/texts";
import { confirm, openDialog } from "../../../shared/ui/dialogs";
import { Icon } from "../../../shared/ui/Icon";
import { Pegs } from "../../../shared/ui/Peg";
import { TriesChart } from "../../../shared/ui/TriesChart";
import { type Room, withCode } from "../room";
import { ownStanding, roundTitle } from "../wording";
import { ActionButton } from "./ActionButton";
import { BestGame } from "./BestGame";
import { change } from "./hosted";
import { ManageRoom } from "./ManageRoom";
import { Players } from "./Players";
import { Projector } from "./Projector";
import { Sheet } from "./Sheet";
import { StandingsCard } from "./StandingsCard";
import { StartRound } from "./StartRound";
import { LateWayIn } from "./WayIn";
import "./reveal.css";
import { EarlierRounds } from "../RoundResult";

const text = textsOf("reveal");
const common = textsOf("projector");
const roomsText = textsOf("rooms");

/** For a host who plays: their points, and the review of each of their games. */
function OwnGames({ room }: { room: Room }) {
  if (room.me === null) return null;
  const Games = () => (
    <>
      <strong>{ownStanding(room)}</strong>
      <EarlierRounds room={room} before={room.round + 1} />
    </>
  );
  return (
    <button type="button" class="button" onClick={() => openDialog(roomsText.myGames, Games)}>
      {roomsText.myGames}
    </button>
  );
}

/** How the round went, with no name. */
function Tries({ room }: { room: Room }) {
  const tries = room.players.filter(({ status }) => status === "cracked").map(({ clues }) => clues.length);
  const wins = range(Math.max(5, ...tries)).map((index) => tries.filter((used) => used === index + 1).length);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with long games it scrolls
    <section class="card round-tries" aria-label={text.triesTaken} tabIndex={0}>
      <h2>{text.triesTaken}</h2>
      <TriesChart label={text.triesTaken} wins={wins} losses={room.round_players - tries.length} />
    </section>
  );
}

/** A round that has ended: its secret, its best game and the standings. */
export function Reveal({ room, onPodium }: { room: Room; onPodium(): void }) {
  const { best, secret } = room;
  const last = room.status === "finished";
  const finish = async () => {
    await change(call(api.POST("/api/v1/rooms/{code}/finish", withCode(room.code))));
    onPodium();
  };
  const stopEarly = async () => {
    if (!(await confirm(text.stopTitle(room.round), text.stopDetail, text.stop))) return;
    await finish();
  };
  const figures = (
    <>
      <p class="revealed-secret">
        <span class="soft">{text.secret}</span> {secret && <Pegs code={secret} />}
      </p>
      <div class="round-figures">
        <p class="cracked-count">{common.cracked(room.cracked, room.round_players)}</p>
      </div>
    </>
  );
  return (
    <Projector
      title={roundTitle(room)}
      figures={figures}
      tool={<ManageRoom />}
      note={!last && <LateWayIn room={room} />}
      buttons={
        <>
          <OwnGames room={room} />
          <Players />
          {last ? (
            <ActionButton primary work={finish}>
              <Icon of={Trophy} />
              {room.shows_ranking ? text.toPodium : text.toEnd}
            </ActionButton>
          ) : (
            <StartRound room={room} />
          )}
        </>
      }
    >
      <div class="reveal">
        {best ? (
          <BestGame board={room.rules} name={room.shows_ranking ? best.name : null} rows={best.rows} />
        ) : (
          <section class="hero uncracked">
            {secret && <Pegs code={secret} />}
            <h2>{text.nobodyCracked}</h2>
            <p class="soft">{text.nobodyCrackedDetail}</p>
          </section>
        )}
        <div class="reveal-side">
          {/* The last standings would give the podium away. */}
          {room.shows_ranking && !last ? <StandingsCard room={room} /> : <Tries room={room} />}
          <div class="buttons">
            <Sheet room={room} />
            {!last && <ActionButton work={stopEarly}>{text.stop}</ActionButton>}
          </div>
        </div>
      </div>
    </Projector>
  );
}
