import type { ComponentChildren } from "preact";
import { savedResult } from "../../game/referees/savedServerGames";
import { MODES } from "../../rules/modes";
import { dayText } from "../../shared/i18n/dates";
import { duration } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { pegsPicture, Tile } from "../../shared/ui/Tile";
import { passLocked } from "../pass/state";
import { timeOn } from "../records/clock";
import { isRecordMode } from "../records/records";
import { finishBy } from "./Countdown";
import { type DailyMode, gameOf, isPast, today, todayUnreachable } from "./today";

const text = textsOf("dailies");

export const isLocked = (mode: DailyMode): boolean => MODES[mode].needsPass && passLocked() && !gameOf(mode);

/** Today's game is unknown, so this gives the last result that this browser saw, with its date. */
function withoutServer(mode: DailyMode): string {
  const { day, status, rows = [] } = savedResult(mode) ?? {};
  if (!day) return text.unreachable;
  const result = status === "won" ? text.won(rows.length) : text.lost;
  return `${text.unreachable} · ${dayText(day, { day: "numeric", month: "short" })}, ${result.toLowerCase()}`;
}

/** Where the player stands in a daily, in a few words; nothing until they have begun. */
export function dailyState(mode: DailyMode): ComponentChildren {
  const game = gameOf(mode);
  if (todayUnreachable.value && !today.value) return withoutServer(mode);
  if (!game) return null;
  const { status, rows, deadline } = game;
  const time = isRecordMode(mode) && timeOn(mode, game.id);
  if (status === "lost") return text.lost;
  if (status === "won") return text.won(rows.length) + (time ? ` · ${duration(time)}` : "");
  if (deadline && isPast(game)) return finishBy(deadline);
  return rows.length ? text.atRow(rows.length + 1) : null;
}

/** Its picture is never the secret: a screen is seen over shoulders, and in screenshots. */
export function CodeOfTheDayTile() {
  const game = gameOf("daily-code");
  return (
    <Tile
      href="/play/daily-code"
      name={modeNames["daily-code"]}
      state={dailyState("daily-code") ?? text["daily-code"]}
      open={game?.status === "playing" && game.rows.length > 0}
      picture={pegsPicture("4132", "earth")}
    />
  );
}
