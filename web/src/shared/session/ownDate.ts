import * as v from "valibot";
import { serverNow } from "../api/serverClock";
import { persisted } from "../storage/persisted";

/** The latest date that the server gave this player, which going west doesn't take back. */
export const latestDate = persisted("date", v.string(), "");

/** The player's date, such as "2027-03-28", as far as it can be told without asking the server. */
export function ownDate(instant: number = serverNow()): string {
  const local = new Date(instant - new Date(instant).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return latestDate.value.localeCompare(local) > 0 ? latestDate.value : local;
}
