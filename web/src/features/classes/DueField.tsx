import { useId } from "preact/hooks";
import { serverNow } from "../../shared/api/serverClock";
import { addDays } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";
import "../../shared/ui/input.css";

const text = textsOf("classes");

/** The server allows 60 days to the instant, and a deadline is the end of its day. */
const LAST_DAY = 58;

const dayOf = (instant: number) =>
  new Date(instant - new Date(instant).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** The midnight that ends this day, where the teacher is. */
export const endOf = (day = ""): string => new Date(`${addDays(day, 1)}T00:00`).toISOString();

/** The last day to do homework: by default, in a week. */
export function DueField({ setAt, due }: { setAt?: string; due?: string }) {
  const [id, today] = [useId(), dayOf(serverNow())];
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {text.due}
      </label>
      <input
        id={id}
        class="input"
        type="date"
        name="due"
        required
        min={today}
        max={addDays(setAt ? dayOf(Date.parse(setAt)) : today, LAST_DAY)}
        defaultValue={due ? dayOf(Date.parse(due) - 1) : addDays(today, 7)}
      />
    </div>
  );
}
