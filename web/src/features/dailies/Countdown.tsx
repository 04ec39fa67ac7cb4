import { locale } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { type DailyMode, dailyOf, ticking } from "./today";

const text = textsOf("dailies");

function timeLeft(seconds: number): string {
  if (seconds < 60) return `${seconds} s`;
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return hours ? `${hours} h ${String(minutes).padStart(2, "0")}` : `${minutes} min`;
}

/** "Next in 6 h 12", under a component that calls `useToday`; nothing while the time is not known. */
export function Countdown({ mode }: { mode: DailyMode }) {
  const seconds = Math.ceil((Date.parse(dailyOf(mode)?.next_day_at ?? "") - ticking.value) / 1000);
  return seconds > 0 ? <span class="countdown">{text.nextIn(timeLeft(seconds))}</span> : null;
}

/** For yesterday's game, in its last hour: when it closes, by the player's own time zone. */
export const finishBy = (deadline: string): string =>
  text.finishBy(new Date(deadline).toLocaleTimeString(locale(), { timeStyle: "short" }));
