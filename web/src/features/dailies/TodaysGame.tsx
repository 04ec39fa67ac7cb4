import { CalendarDays } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import type { EndingProps } from "../../game/board/Ending";
import { useRowEditor } from "../../game/board/savedDraft";
import type { Editor } from "../../game/editor/editor";
import { openServerGame } from "../../game/referees/openServerGame";
import { isAway } from "../../game/referees/referee";
import { savedServerGame } from "../../game/referees/savedServerGames";
import type { ServerReferee } from "../../game/referees/serverReferee";
import { useServerReferee } from "../../game/referees/useServerReferee";
import { ServerGame } from "../../game/screens/ServerGame";
import { MODES } from "../../rules/modes";
import { serverNow } from "../../shared/api/serverClock";
import { isPupil, lastPlayer } from "../../shared/api/session";
import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { optional } from "../../shared/shell/lazy";
import { Icon } from "../../shared/ui/Icon";
import { timeSpent } from "../records/clock";
import { isRecordMode, type RecordMode } from "../records/records";
import { Clock, recordFigures, useRecord } from "../records/useRecord";
import { Countdown, finishBy } from "./Countdown";
import { ShareResult } from "./ShareResult";
import { type DailyGame, type DailyMode, gameOf, isDaily, isPast, outdated, today, useToday } from "./today";

const text = textsOf("dailies");

const EveryoneDid = optional(() => import("./EveryoneDid"));
const FriendsCard = optional(() => import("../friends/FriendsCard"));

function dailyEnding(referee: ServerReferee, game: DailyGame): EndingProps {
  const { mode, day, status, end_reason } = game;
  const { streak, group } = today.value ?? {};
  // Until `today` has been read again, its streak and its group are those of before the last row.
  const isCurrent = gameOf(mode)?.id === game.id && gameOf(mode)?.status === status;
  const hasStreak = status === "won" && isCurrent && streak;
  return {
    headline: end_reason === "out_of_time" ? text.outOfTime : undefined,
    // Others may still be playing it. Once its date has closed, the archive offers it.
    keepSecret: true,
    figures: isRecordMode(mode)
      ? recordFigures(mode, referee)
      : hasStreak
        ? [[streak, text.streakFigure]]
        : [],
    card: !isRecordMode(mode) && !isPupil() && isCurrent && day === today.value?.today && (
      <FriendsCard group={group} />
    ),
    Details: () => (
      <>
        <EveryoneDid game={game} />
        {isPast(game) && <ShareResult game={game} />}
      </>
    ),
    next: isPast(game) ? (
      <button type="button" class="button primary" onClick={referee.restart}>
        {text.playToday}
      </button>
    ) : (
      <ShareResult game={game} main />
    ),
  };
}

/** Shows no time for a game that was begun on another device. */
function RecordClock({
  mode,
  referee,
  editor,
}: {
  mode: RecordMode;
  referee: ServerReferee;
  editor: Editor;
}) {
  useRecord(mode, referee, editor);
  return timeSpent(referee) === null && referee.view.rows.length > 0 ? null : <Clock referee={referee} />;
}

export function TodaysGame({ mode }: { mode: DailyMode }) {
  const { rules, palette } = MODES[mode];
  const openToday = () => openServerGame({ mode });
  // Read first, since asking for a game clears the board's last result.
  const known = gameOf(mode);
  // The address is shared as that of today's game, which the server gives even if it has ended.
  const referee = useServerReferee(mode, rules, openToday, { askedBy: ["link", "address"] });
  const editor = useRowEditor(referee, palette);
  // A result that the home screen has just shown opens at once, not after an empty board.
  useLayoutEffect(() => {
    if (!referee.answer.value && known && known.status !== "playing" && !outdated()) referee.accept(known);
  }, [known?.status]);
  // A first game needs nothing of it before its first row.
  const { rows, status } = referee.view;
  useToday(status, rows.length > 0 || status !== "playing" || lastPlayer.value !== null);
  const answer = referee.answer.value;
  const game = answer && isDaily(answer) ? answer : null;
  const past = game !== null && isPast(game);
  const saved = savedServerGame(mode).value?.daily;
  const closed = saved && (!answer || isAway(referee)) && Date.parse(saved.deadline) <= serverNow();
  const Archive = () => (
    <a href={`/archive/${mode}`}>
      <Icon of={CalendarDays} size={20} />
      {text.archive}
    </a>
  );
  return (
    <ServerGame
      referee={referee}
      editor={editor}
      palette={palette}
      title={modeNames[mode]}
      subtitle={
        game && game.status !== "playing" ? (
          <>
            {dayText(game.day, { day: "numeric", month: "long" })} {!past && <Countdown mode={mode} />}
          </>
        ) : undefined
      }
      tools={isRecordMode(mode) && <RecordClock mode={mode} referee={referee} editor={editor} />}
      giveUpDetail={text[`giveUp-${mode}`]}
      Menu={Archive}
      dock={closed && <p class="dock">{text.closed(dayText(saved.day))}</p>}
      ending={game ? dailyEnding(referee, game) : undefined}
    >
      {past && game.status === "playing" && game.deadline && (
        <p class="warning small">{finishBy(game.deadline)}</p>
      )}
    </ServerGame>
  );
}
