import { textsOf } from "./texts";

const writing = textsOf("writing");

/** The date of an instant, by default in the viewer's own time zone. */
export const dateText = (instant: string, parts: Intl.DateTimeFormatOptions): string =>
  writing.date(new Date(instant).toLocaleDateString(writing.locale, parts));

/** A day of the game's calendar, such as "2027-03-28", which is the same in every time zone. */
export const dayText = (day: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string =>
  dateText(day, { ...parts, timeZone: "UTC" });

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** 0 for Monday, where weeks start. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;
