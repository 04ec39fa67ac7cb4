import type { ComponentChildren } from "preact";
import { api, call } from "../../shared/api/client";
import { number } from "../../shared/i18n/format";
import { Named } from "../../shared/i18n/Named";
import { textsOf } from "../../shared/i18n/texts";
import { Screen } from "../../shared/shell/Screen";
import { Pegs } from "../../shared/ui/Peg";
import { BlockButton } from "../duels/BlockButton";
import { BothBoards } from "../duels/BothBoards";
import type { Side } from "../duels/side";
import { ReportButton } from "../fairplay/ReportButton";
import { AskNickname } from "../players/AskNickname";
import { ChallengeButton } from "../players/ChallengeButton";
import { RunningScore } from "../players/RunningScore";
import { useReview } from "../rooms/RoundResult";
import { ownSeat, type RoomPlayer, withCode } from "../rooms/room";
import { RivalName, RivalPicture } from "./RivalLane";
import type { Race, RaceRoom } from "./race";
import { headline, ratingInWords, ratingNews, reason, rivalName } from "./wording";

const boardText = textsOf("board");
const duelText = textsOf("duel");
const text = textsOf("races");

function RatingChange({ race }: { race: Race }) {
  const { rating_before: before, rating_after: after, provisional } = race;
  if (after === null) return <p class="soft small">{ratingNews(race)}</p>;
  return (
    <p class="rating-change">
      <span class="unseen">{ratingNews(race)} </span>
      <strong aria-hidden="true">{number(after)}</strong>
      <span class="chip" aria-hidden="true">
        {after < before ? "−" : "+"}
        {number(Math.abs(after - before))}
      </span>
      <span class="eyebrow">{provisional ? text.yourProvisionalRating : text.yourRating}</span>
    </p>
  );
}

function Games({ room }: { room: RaceRoom }) {
  const { rival, called_off } = room.race;
  const side = (name: string, rows: Side["rows"], status?: RoomPlayer["status"] | null): Side => {
    const lost = rows.length === room.rules.attempts ? "out_of_attempts" : "gave_up";
    const uncracked = called_off ? "stopped" : status === "lost" ? lost : "timed_out";
    return { name, rows, secret: null, state: status === "cracked" ? status : uncracked };
  };
  const mine = side(duelText.you, room.game?.rows ?? [], ownSeat(room)?.status);
  const theirs = side(rivalName(rival), rival.rows ?? [], rival.status);
  if (!mine.rows.length && !theirs.rows.length) return null;
  return (
    <div class="race-games" style={{ "--pegs": room.rules.pegs }}>
      <BothBoards mine={mine} theirs={theirs} />
    </div>
  );
}

/** The person who was raced, and what can be done about them. */
function Met({ room: { code, race }, reload }: { room: RaceRoom; reload(): void }) {
  const { rival } = race;
  if (!rival.handle) return null;
  const name = rivalName(rival);
  return (
    <>
      <section class="card stack race-met" aria-label={text.rival}>
        <div class="beside">
          <RivalPicture rival={rival} size={44} />
          <p class="grow">
            <RivalName rival={rival} /> <span class="soft small">{ratingInWords(rival)}</span>{" "}
            <span class="room-line">
              <RunningScore handle={rival.handle} version={code} />
            </span>
          </p>
        </div>
        {!rival.block && <ChallengeButton handle={rival.handle} name={name} worded />}
        <div class="menu small">
          {rival.name && <ReportButton about="player" nickname={rival.name} worded />}
          <BlockButton
            name={name}
            blockId={rival.block}
            block={() => call(api.POST("/api/v1/races/{code}/block", withCode(code)))}
            onDone={reload}
          />
        </div>
      </section>
      <AskNickname />
    </>
  );
}

interface Props {
  room: RaceRoom;
  reload(): void;
  children?: ComponentChildren;
}

export function RaceResult({ room, reload, children }: Props) {
  const { race, game, secret } = room;
  const { rival } = race;
  const reviewOf = useReview();
  const review = game && reviewOf(game);
  const samePerson = rival.handle && !rival.block && !race.called_off;
  return (
    <Screen title={text.result} back="/">
      {children}
      <div class="columns race-result">
        <div class="stack">
          <section class={`hero room-hero ${race.outcome ?? ""}`}>
            <h2 class="own-name">{headline(race)}</h2>
            <p>
              <Named name={rival.name ?? ""}>{reason(room)}</Named>
            </p>
            {secret && (
              <p class="secret">
                <span class="soft small">{boardText.secretWas} </span>
                <Pegs code={secret} />
              </p>
            )}
            <RatingChange race={race} />
          </section>
          <div class="race-again" aria-live="polite">
            {samePerson && race.rival_asks_again && (
              <p>
                <Named name={rival.name ?? ""}>{text.rivalAsksAgain(rivalName(rival))}</Named>
              </p>
            )}
          </div>
          <div class="buttons">
            {review && (
              <a class="button" href={review}>
                {boardText.review}
              </a>
            )}
            <a class="button primary" href={samePerson ? `/race?again=${room.code}` : "/race"}>
              {text.again}
            </a>
          </div>
        </div>
        <Games room={room} />
        <Met room={room} reload={reload} />
      </div>
    </Screen>
  );
}
