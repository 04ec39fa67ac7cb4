import { CalendarDays } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import type { EndingProps } from "../../game/board/Ending";
import { useRowEditor } from "../../game/board/savedDraft";
import type { Editor } from "../../game/editor/editor";
import { isAway } from "../../game/referees/referee";
import { savedServerGame } from "../../game/referees/savedServerGames";
import type { ServerReferee } from "../../game/referees/serverReferee";
import { useServerReferee } from "../../game/referees/useServerReferee";
import { PointsLine, ServerGame } from "../../game/screens/ServerGame";
import { MODES } from "../../rules/modes";
import { api, callAsPlayer } from "../../shared/api/client";
import { serverNow } from "../../shared/api/serverClock";
import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { lazy } from "../../shared/shell/lazy";
import { Icon } from "../../shared/ui/Icon";
import { timeSpent } from "../records/clock";
import { isRecordMode, type RecordMode } from "../records/records";
import { Clock, RecordLine, useRecord } from "../records/useRecord";
import { Countdown, finishBy } from "./Countdown";
import { stepAfter } from "./onwards";
import { ShareResult } from "./ShareResult";
import { type DailyGame, type DailyMode, gameOf, isDaily, outdated, today, useToday } from "./today";

const text = textsOf("dailies");

const EveryoneDid = lazy(() => import("./EveryoneDid"));

function dailyEnding(referee: ServerReferee, game: DailyGame, past: boolean): EndingProps {
  const streak = MODES[game.mode].countsFor === "points" && game.status === "won" && today.value?.streak;
  const onwards = stepAfter(game.mode);
  return {
    headline: game.end_reason === "out_of_time" ? text.outOfTime : undefined,
    // Others may still be playing it, until 01:00. After that the archive offers it.
    keepSecret: true,
    earned: (
      <>
        {isRecordMode(game.mode) ? (
          <RecordLine mode={game.mode} referee={referee} />
        ) : (
          <PointsLine view={game} />
        )}
        <p class="eyebrow">
          {streak ? text.streak(streak) : dayText(game.day)}
          {!past && today.value && (
            <>
              {" "}
              · <Countdown />
            </>
          )}
        </p>
      </>
    ),
    details: <EveryoneDid game={game} />,
    next: (
      <>
        <ShareResult game={game} class="button" />
        {past ? (
          <button type="button" class="button primary" onClick={referee.restart}>
            {text.playToday}
          </button>
        ) : (
          <a class="button primary" href={onwards.href}>
            {onwards.label}
          </a>
        )}
      </>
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
  const openToday = () => callAsPlayer(() => api.POST("/api/v1/games", { body: { mode } }));
  // Read first, since asking for a game clears the board's last result.
  const known = gameOf(mode);
  // The address is shared as that of today's game, which the server gives even if it has ended.
  const referee = useServerReferee(mode, rules, openToday, { askedBy: ["link", "address"] });
  const editor = useRowEditor(referee, palette);
  // A result that the home screen has just shown opens at once, not after an empty board.
  useLayoutEffect(() => {
    if (!referee.answer.value && known && known.status !== "playing" && !outdated()) referee.accept(known);
  }, [known?.status]);
  useToday(referee.view.status);
  const answer = referee.answer.value;
  const game = answer && isDaily(answer) ? answer : null;
  const past = game !== null && game.day < (today.value?.today ?? "");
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
      tools={isRecordMode(mode) && <RecordClock mode={mode} referee={referee} editor={editor} />}
      giveUpDetail={text[`giveUp-${mode}`]}
      Menu={Archive}
      dock={closed && <p class="dock">{text.closed(dayText(saved.day))}</p>}
      ending={game ? dailyEnding(referee, game, past) : undefined}
    >
      {past && game.status === "playing" && game.deadline && (
        <p class="warning small">{finishBy(game.deadline)}</p>
      )}
    </ServerGame>
  );
}
