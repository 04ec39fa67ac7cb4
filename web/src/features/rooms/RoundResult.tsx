import type { ComponentChildren } from "preact";
import { PlayedRows } from "../../game/board/PlayedRows";
import type { Row } from "../../rules/clue";
import type { ApiGame } from "../../shared/api/types";
import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { Pegs } from "../../shared/ui/Peg";
import { reviewLink } from "../learn/review/reviewLink";
import { StoredFigures } from "../progress/Figures";
import { SendCode } from "../try/SendCode";
import { useIsWithin } from "./Clock";
import { RoomFrame } from "./RoomMenu";
import { ownSeat, PALETTE, type Room } from "./room";
import { Standings } from "./Standings";
import { awaitsPodium, ownOutcome, ownStanding, roundTitle } from "./wording";

const boardText = textsOf("board");
const text = textsOf("rooms");

const codes = (rows: Row[]) => rows.map(({ code }) => code);

/** The address of a game's review, if it has one. */
export const reviewOf = ({ rules, secret, rows }: ApiGame) =>
  secret && rows.length ? reviewLink({ rules, secret, guesses: codes(rows) }, PALETTE) : undefined;

function Rows({ rows, label }: { rows: Row[]; label: string }) {
  return (
    <div class="room-rows" style={{ "--pegs": rows[0]?.code.length }}>
      <PlayedRows rows={rows} label={label} />
    </div>
  );
}

/** The secret, and what the player's game earned. */
function Reveal({ room }: { room: Room }) {
  const { game, secret } = room;
  return (
    <section class={`hero room-hero ${game?.status ?? ""}`}>
      {room.status === "finished" && !awaitsPodium(room) && <p class="eyebrow">{roundTitle(room)}</p>}
      <h2>{game ? ownOutcome(game) : text.joinedAfter}</h2>
      {secret && (
        <p class="secret">
          <span class="soft small">{boardText.secretWas} </span>
          <Pegs code={secret} />
        </p>
      )}
      {game && <StoredFigures game={game} />}
    </section>
  );
}

/** The player's rows of the round that has ended, and the way to their review. */
function OwnRows({ game }: { game: ApiGame }) {
  const review = reviewOf(game);
  if (!review || !game.secret) return null;
  return (
    <>
      <h2 class="section-title">{text.yourRows}</h2>
      <Rows rows={game.rows} label={boardText.guesses} />
      <div class="buttons room-review">
        <SendCode game={{ rules: game.rules, secret: game.secret, guesses: codes(game.rows) }} />
        <a class="button" href={review}>
          {boardText.review}
        </a>
      </div>
    </>
  );
}

function OthersBest({ room: { best, game } }: { room: Room }) {
  if (!best || String(codes(best.rows)) === String(codes(game?.rows ?? []))) return null;
  return (
    <>
      <h2 class="section-title">
        {text.bestGame}
        {best.name && <span translate={false}> · {best.name}</span>}
      </h2>
      <Rows rows={best.rows} label={text.bestGame} />
    </>
  );
}

/** Leads to the review of each of the player's games before the round `before`. */
export function EarlierRounds({ room, before = room.round }: { room: Room; before?: number }) {
  const earlier = room.my_games.filter(({ round, game }) => round < before && reviewOf(game));
  if (!earlier.length) return null;
  return (
    <>
      <h2 class="section-title">{text.earlierRounds}</h2>
      <ul class="card entries" aria-label={text.earlierRounds}>
        {earlier.map(({ round, game }) => (
          <LinkEntry
            href={reviewOf(game) ?? ""}
            name={roundTitle({ ...room, round })}
            detail={ownOutcome(game)}
            end={!!game.points && <strong>+{number(game.points)}</strong>}
          />
        ))}
      </ul>
    </>
  );
}

function FinalStanding({ room }: { room: Room }) {
  const { name, rank, points } = ownSeat(room) ?? {};
  return (
    <section class="hero room-hero">
      {rank && !!points && (
        <span class="room-rank final" data-rank={rank} aria-hidden="true">
          {rank}
        </span>
      )}
      <h2 class="own-name" translate={false}>
        {name}
      </h2>
      <p>{ownStanding(room)}</p>
    </section>
  );
}

function whatFollows(room: Room): string {
  const { closed, status, round } = room;
  if (closed) return text.closed;
  if (awaitsPodium(room)) return text.podiumSoon;
  return status === "finished" ? text.mayPlayAgain : text.waitingForRound(round + 1);
}

/** What a player sees between rounds, and after the last. */
export function RoundResult({ room, children }: { room: Room; children?: ComponentChildren }) {
  // It draws this again if the host never shows the podium.
  useIsWithin(0, room.podium_at);
  const ranked = room.shows_ranking && !awaitsPodium(room);
  const final = room.status === "finished" && !awaitsPodium(room);
  return (
    <RoomFrame room={room} title={final ? text.finalResult : roundTitle(room)}>
      {children}
      <div class="columns room-heroes">
        {final && <FinalStanding room={room} />}
        <Reveal room={room} />
      </div>
      {room.next ? (
        <a class="button primary" href={`/room/${room.next}`}>
          {text.toNextRoom}
        </a>
      ) : (
        <p class="soft room-waiting">{whatFollows(room)}</p>
      )}
      <div class="columns">
        <div class="stack">
          <h2 class="section-title">{ranked ? text.standings : text.yourPoints}</h2>
          {ranked ? (
            <Standings room={room} />
          ) : (
            <p class="card">
              <strong>{ownStanding(room)}</strong>{" "}
              {!room.shows_ranking && <span class="soft small room-line">{text.rankingHidden}</span>}
            </p>
          )}
          <EarlierRounds room={room} />
        </div>
        <div class="stack">
          {room.game && <OwnRows game={room.game} />}
          <OthersBest room={room} />
        </div>
      </div>
    </RoomFrame>
  );
}
