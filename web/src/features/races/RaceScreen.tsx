import { useLayoutEffect } from "preact/hooks";
import { useCue } from "../../game/editor/cues";
import { isRefusal } from "../../shared/api/client";
import { problemText } from "../../shared/api/problems";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { me } from "../../shared/session/me";
import { navigate, type RouteProps } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { Avatar } from "../../shared/ui/Avatar";
import { announce } from "../../shared/ui/messages";
import { useWakeLock } from "../../shared/ui/useWakeLock";
import { useChange, useLastSeconds } from "../rooms/announcements";
import { useCounting } from "../rooms/Clock";
import { GetReady } from "../rooms/GetReady";
import { codeInAddress } from "../rooms/room";
import { Unread } from "../rooms/Unread";
import { RaceBoard } from "./RaceBoard";
import { useRememberedRace } from "./RaceReminder";
import { RaceResult } from "./RaceResult";
import { RivalName, RivalPicture } from "./RivalLane";
import { isRace, type Race, type RaceRoom } from "./race";
import { useRace } from "./useRace";
import { headline, ratingInWords, ratingNews, reason, rivalName } from "./wording";
import "../rooms/rooms.css";
import "./races.css";

const duelText = textsOf("duel");
const searchText = textsOf("raceSearch");
const text = textsOf("races");

function Versus({ race: { rival, rating_before, provisional } }: { race: Race }) {
  return (
    <div class="versus">
      <p>
        <Avatar avatar={me.value?.avatar} size={56} />
        <strong>{duelText.you}</strong>{" "}
        <span class="soft small">{ratingInWords({ rating: rating_before, provisional })}</span>
      </p>
      <span class="eyebrow">{text.versus}</span>
      <p>
        <RivalPicture rival={rival} size={56} />
        <RivalName rival={rival} /> <span class="soft small">{ratingInWords(rival)}</span>
      </p>
    </div>
  );
}

/** Tells a screen reader of the rival, the start and the result, each once. */
function useAnnouncements(room: RaceRoom | undefined, counting: boolean): void {
  const cue = useCue();
  useLayoutEffect(() => {
    if (room && counting) announce(text.paired(rivalName(room.race.rival), ratingInWords(room.race.rival)));
  }, [counting]);
  useChange(room && (counting || room.status), () => {
    if (!room || counting) return;
    if (room.status !== "playing")
      return announce(
        `${headline(room.race).replace(/[^!]$/, "$&.")} ${reason(room)} ${ratingNews(room.race)}`,
      );
    announce(text.begun);
    cue("clue");
  });
}

/** One race, from its count of three to its result. */
export default function RaceScreen({ parameter }: RouteProps) {
  const { room: read, referee, refusal, failure, reload } = useRace(codeInAddress(parameter));
  const room = isRace(read) ? read : undefined;
  const playing = room?.status === "playing";
  const counting = useCounting({ starts_at: playing ? room.starts_at : null });
  useAnnouncements(room, counting);
  useLastSeconds(room, referee);
  useWakeLock(playing);
  useRememberedRace(room);
  useLayoutEffect(() => {
    if (read && !room) navigate(`/room/${read.code}`, { replace: true });
  }, [read]);

  if (refusal)
    return (
      <Screen title={text.race} back="/together">
        <p class="card" role="alert">
          {refusal.status === 404 || isRefusal(refusal, "not_signed_in")
            ? text.notYours
            : problemText(refusal)}
        </p>
        <a class="button primary" href="/race">
          {searchText.find}
        </a>
        <a class="button" href="/">
          {words.home}
        </a>
      </Screen>
    );
  if (!room) return <Unread title={text.race} back="/together" failure={failure} reload={reload} />;

  const trouble = failure !== undefined && !referee?.unsent && (
    <p class="warning small" role="alert">
      {text.stale}
    </p>
  );
  if (counting)
    return (
      <GetReady room={room} start={room} title={text.race} heading={<Versus race={room.race} />}>
        {trouble}
      </GetReady>
    );
  if (playing && referee)
    return (
      <RaceBoard room={room} referee={referee}>
        {trouble}
      </RaceBoard>
    );
  return <RaceResult room={room}>{trouble}</RaceResult>;
}
