import * as v from "valibot";
import { persisted } from "../../../shared/storage/persisted";
import { type Match, matchShape } from "./match";

export const savedMatch = () => persisted<Match | null>("match", v.nullable(matchShape), null);

export function changeMatch(change: (match: Match) => Match): void {
  const saved = savedMatch();
  if (saved.value) saved.value = change(saved.value);
}
