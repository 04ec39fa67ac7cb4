import * as v from "valibot";
import { persisted } from "../../../shared/storage/persisted";
import { gameShape } from "../../../shared/storage/shapes";

const shape = v.object({
  id: v.string(),
  /** As it stood before the row that missed. */
  game: gameShape,
  palette: v.picklist(["earth", "vivid"]),
  at: v.string(),
  solved: v.boolean(),
});
export type OwnMiss = v.InferOutput<typeof shape>;

/** The missed wins of the games that only this browser has, newest first. */
export const ownMisses = persisted<OwnMiss[]>("missedWins", v.array(shape), []);

export const unsolvedOwnMisses = (): OwnMiss[] => ownMisses.value.filter(({ solved }) => !solved);
