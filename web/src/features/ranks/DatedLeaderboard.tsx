import { useState } from "preact/hooks";
import { addDays, dayText, weekdayOf } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { ownDate } from "../../shared/session/ownDate";
import { Stepper } from "../../shared/ui/Stepper";
import { dailyOf, loadToday } from "../dailies/today";
import { Leaderboard } from "./Leaderboard";
import type { Selection } from "./selection";

const text = textsOf("ranks");

const DAY_MILLISECONDS = 86_400_000;

/** A week's or a day's leaderboard, with a way to earlier ones. `openedOn` is the day in Paris. */
export function DatedLeaderboard({ openedOn, ...selection }: Selection & { openedOn: string }) {
  // A date, where a count of steps would come to mean another day at midnight.
  const [earlier, setEarlier] = useState<string>();
  const weekly = selection.leaderboard === "week";
  const daysInStep = weekly ? 7 : 1;
  const present = () => {
    // The week is that of Paris, like the Code of the day.
    const day = dailyOf(weekly ? "daily-code" : "daily-challenge")?.today ?? (weekly ? openedOn : ownDate());
    return weekly ? addDays(day, -weekdayOf(day)) : day;
  };
  const step = async (steps: number) => {
    // The server may have begun a day that this device has not heard of.
    if (!earlier) await loadToday();
    setEarlier((shown) => {
      const day = addDays(shown ?? present(), steps * daysInStep);
      return day < present() ? day : undefined;
    });
  };
  const shown = earlier ?? present();
  const ago = (Date.parse(present()) - Date.parse(shown)) / DAY_MILLISECONDS / daysInStep;
  const date = dayText(shown, { day: "numeric", month: "long" });
  const [current, dated] = weekly ? [text.thisWeek, text.weekOf(date)] : [text.today, date];
  return (
    <>
      <Stepper caption={earlier ? dated : current} ago={ago} onChange={(next) => step(ago - next)} />
      <Leaderboard key={shown} {...selection} day={earlier} />
    </>
  );
}
