import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { number, signed } from "../../shared/i18n/format";
import { Named } from "../../shared/i18n/Named";
import { textsOf } from "../../shared/i18n/texts";
import { Screen } from "../../shared/shell/Screen";
import type { Figure } from "../../shared/ui/Figures";
import { Pegs } from "../../shared/ui/Peg";
import { BlockButton } from "../duels/BlockButton";
import { BothBoards } from "../duels/BothBoards";
import type { Side } from "../duels/side";
import { ReportButton } from "../fairplay/ReportButton";
import { AskNickname } from "../players/AskNickname";
import { useAcquaintance } from "../players/acquaintances";
import { ChallengeButton } from "../players/ChallengeButton";
import { RunningScore } from "../players/RunningScore";
import { StoredFigures } from "../progress/Figures";
import { reviewOf } from "../rooms/RoundResult";
import { ownSeat, type RoomPlayer } from "../rooms/room";
import { RivalName, RivalPicture } from "./RivalLane";
import type { Race, RaceRoom, Rival } from "./race";
import { headline, ratingNews, reason, rivalName } from "./wording";

const boardText = textsOf("board");
const duelText = textsOf("duel");
const homeText = textsOf("home");
const text = textsOf("races");

function ratingFigures({ rating_before: before, rating_after: after, provisional }: Race): Figure[] {
  if (after === null) return [];
  return [
    [number(after), provisional ? text.yourProvisionalRating : text.yourRating],
    [signed(after - before), text.change],
  ];
}

function Games({ room }: { room: RaceRoom }) {
  const { rival, outcome } = room.race;
  const side = (name: string, rows: Side["rows"], status?: RoomPlayer["status"] | null): Side => {
    const lost = rows.length === room.rules.attempts ? "out_of_attempts" : "gave_up";
    const uncracked =
      status === "lost"
        ? lost
        : room.game?.end_reason === "out_of_time" || outcome === "draw"
          ? "timed_out"
          : "stopped";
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
function Met({ rival, handle }: { rival: Rival; handle: string }) {
  const [version, setVersion] = useState(0);
  const known = useAcquaintance(handle, version);
  const name = rivalName(rival);
  return (
    <section class="card stack race-met" aria-label={text.rival}>
      <div class="beside">
        <RivalPicture rival={rival} size={44} />
        <p class="grow">
          <RivalName rival={rival} />{" "}
          <span class="room-line">
            <RunningScore handle={handle} />
          </span>
        </p>
      </div>
      <ChallengeButton key={version} handle={handle} name={name} worded />
      <div class="menu small">
        <ReportButton about="rival" handle={handle} name={name} hasNickname={rival.name !== null} worded />
        {known && (
          <BlockButton
            handle={handle}
            name={name}
            block={known.block}
            onDone={() => setVersion(version + 1)}
          />
        )}
      </div>
    </section>
  );
}

interface Props {
  room: RaceRoom;
  children?: ComponentChildren;
}

export function RaceResult({ room, children }: Props) {
  const { race, game, secret } = room;
  const { rival } = race;
  const review = game && reviewOf(game);
  return (
    <Screen title={text.result} back="/together">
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
            {race.rating_after === null && <p class="soft small">{ratingNews(race)}</p>}
            {game && <StoredFigures game={game} before={ratingFigures(race)} />}
          </section>
          <div class="race-again" aria-live="polite">
            {race.rival_asks_again && (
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
            <a
              class="button primary"
              href={race.called_off && !rival.computer ? "/race" : `/race?again=${room.code}`}
            >
              {text.again}
            </a>
          </div>
          {rival.computer && (
            <a class="button" href="/race">
              {homeText.race}
            </a>
          )}
          {rival.handle && <AskNickname />}
        </div>
        <Games room={room} />
        {rival.handle && <Met rival={rival} handle={rival.handle} />}
      </div>
    </Screen>
  );
}
