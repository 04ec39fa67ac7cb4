import type { Schemas } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";

const text = textsOf("duelList");

export type Person = Schemas["KnownPlayer"];

/** The nickname, or the name in the room where the two met. */
export const chosenName = (person: Person | null): string | null =>
  person && (person.room_name ?? person.nickname);

export const personName = (person: Person): string =>
  chosenName(person) ?? (person.from_room ? text.fromRoom : text.guest);
