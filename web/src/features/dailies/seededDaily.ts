import { randomSecret } from "../../rules/board";
import type { Code } from "../../rules/clue";
import { MODES } from "../../rules/modes";
import { seededBy } from "../../rules/seeded";

const HOUR_MILLISECONDS = 3_600_000;

/** Such as "2027-03-28". Swedish writes dates that way. */
export const dayInParis = (instant = Date.now()): string =>
  new Date(instant).toLocaleDateString("sv-SE", { timeZone: "Europe/Paris" });

/** A game that was begun before midnight can be finished until 01:00. */
export const canBeFinished = (day: string): boolean =>
  day === dayInParis() || day === dayInParis(Date.now() - HOUR_MILLISECONDS);

export const codeOfTheDay = (seed: string, day: string): Code =>
  randomSecret(MODES["daily-code"].rules, seededBy(`${day} ${seed}`));
