import * as v from "valibot";
import { persisted } from "../../shared/storage/persisted";

const shape = v.nullable(v.object({ code: v.string(), seenAt: v.number() }));

/** The room and the race that the player was last in. They are stored, so that a restart forgets neither. */
export const lastRoom = persisted("lastRoom", shape, null);
export const lastRace = persisted("lastRace", shape, null);

export function forgetReminders(): void {
  lastRoom.value = lastRace.value = null;
}
