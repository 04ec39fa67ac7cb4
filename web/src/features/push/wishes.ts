import * as v from "valibot";
import { persisted } from "../../shared/storage/persisted";

export interface Wishes {
  duels: boolean;
  /** Of the daily reminder. */
  hour: number | null;
}

export const NO_WISHES: Wishes = { duels: false, hour: null };

/** What one player asked for on this device. It means nothing for whoever plays here next. */
export const asked = persisted(
  "push",
  v.nullable(v.object({ player: v.number(), duels: v.boolean(), hour: v.nullable(v.number()) })),
  null,
);
