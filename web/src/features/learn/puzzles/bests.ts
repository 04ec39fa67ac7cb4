import { type Persisted, persisted } from "../../../shared/storage/persisted";
import { wholeNumber } from "../../../shared/storage/shapes";

export type RunKind = "streak" | "storm";

/** The most puzzles solved in one run, on this device. */
export const bestOf = (kind: RunKind): Persisted<number> =>
  persisted(`runs.${kind}.best`, wholeNumber(0, 1e6), 0);
