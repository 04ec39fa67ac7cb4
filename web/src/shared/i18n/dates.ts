import { locale } from "./format";
import { language } from "./language";

/** A day of the game's calendar, such as "2027-03-28", which is the same in every time zone. */
export function dayText(day: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  const written = new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
  // French says "1er mars", which `Intl` doesn't know.
  return language.value === "fr" ? written.replace(/(^|\s)1(?=\s)/, "$11er") : written;
}

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** 0 for Monday, where weeks start. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;
