import { Check, Ellipsis, Plane, X } from "lucide";
import { useState } from "preact/hooks";
import { range } from "../../rules/board";
import { api, call } from "../../shared/api/client";
import type { Schemas } from "../../shared/api/types";
import { useAnswer } from "../../shared/api/useAnswer";
import { addDays, dayText, weekdayOf } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { openDialog } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { LinkEntry } from "../../shared/ui/LinkEntry";
import { Stepper } from "../../shared/ui/Stepper";
import { DAILY_MODES } from "../dailies/today";
import { outcomeText } from "./outcomeText";
import "./calendar.css";

const text = textsOf("profile");

type Entry = Schemas["CalendarEntry"];

const MARKS = { won: Check, lost: X, playing: Ellipsis };

function firstOfMonth(today: string, monthsAgo: number): string {
  const first = new Date(`${today.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() - monthsAgo);
  return first.toISOString().slice(0, 10);
}

function Mark({ mode, status }: Pick<Entry, "mode" | "status">) {
  const icon = MARKS[status];
  return (
    <span class={`day-mark ${mode} ${status}`}>
      <Icon of={icon} size={11} strokeWidth={3.5} />
    </span>
  );
}

function showDay(day: string, entries: Entry[]): void {
  openDialog(dayText(day), () => (
    <ul class="card entries">
      {entries.map(({ mode, status, tries, game }) => (
        <LinkEntry
          href={status === "playing" ? `/play/${mode}` : `/me/games/${game}`}
          name={modeNames[mode]}
          detail={outcomeText(status, tries)}
        />
      ))}
    </ul>
  ));
}

function Day({ day, entries, skipped }: { day: string; entries: Entry[]; skipped?: boolean }) {
  const shown = Number(day.slice(8));
  if (skipped && entries.length === 0)
    return (
      <span class="day soft" title={text.skippedDay}>
        {shown} <Icon of={Plane} size={14} />
        <span class="unseen">{text.skippedDay}</span>
      </span>
    );
  if (entries.length === 0) return <span class="day soft">{shown}</span>;
  const results = entries.map(
    ({ mode, status, tries }) => `${modeNames[mode]}, ${outcomeText(status, tries)}`,
  );
  return (
    <button
      type="button"
      class="day"
      aria-label={[dayText(day), ...results].join(". ")}
      onClick={() => showDay(day, entries)}
    >
      {shown}
      <span class="day-marks">
        {entries.map((entry) => (
          <Mark {...entry} />
        ))}
      </span>
    </button>
  );
}

/** The player's dailies, month by month. */
export function Calendar({ today }: { today: string }) {
  const [ago, setAgo] = useState(0);
  const first = firstOfMonth(today, ago);
  const month = first.slice(0, 7);
  const { data, failure, waiting } = useAnswer(
    () => call(api.GET("/api/v1/me/calendar", { params: { query: { month } } })),
    month,
  );
  const monday = addDays(first, -weekdayOf(first));
  const weeks = range(6)
    .map((week) => range(7).map((weekday) => addDays(monday, week * 7 + weekday)))
    .filter((week) => week.some((day) => day.startsWith(month)));
  const caption = dayText(first, { month: "long", year: "numeric" });
  return (
    <section class="card stack" aria-label={text.calendar}>
      <h2>{text.calendar}</h2>
      <Stepper caption={caption} ago={ago} onChange={setAgo} />
      {failure !== undefined && waiting}
      <table class="calendar" aria-label={caption} aria-busy={!data}>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th class="soft" scope="col" abbr={dayText(day, { weekday: "long" })}>
                {dayText(day, { weekday: "narrow" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr>
              {week.map((day) => (
                <td aria-current={day === today && day.startsWith(month) ? "date" : undefined}>
                  {day.startsWith(month) && (
                    <Day
                      day={day}
                      skipped={data?.skipped.includes(day)}
                      entries={data?.items.filter((entry) => entry.day === day) ?? []}
                    />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="calendar-legend soft small" aria-hidden="true">
        {[...DAILY_MODES].reverse().map((mode) => (
          <span class="with-icon">
            <Mark mode={mode} status="won" />
            {modeNames[mode]}
          </span>
        ))}
      </p>
    </section>
  );
}
