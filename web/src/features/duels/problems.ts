import { Problem } from "../../shared/api/problems";

/** The player's own duel that a refusal points to. */
export const duelInTheWay = (failure: unknown): string | undefined =>
  failure instanceof Problem ? failure.body.duel : undefined;
