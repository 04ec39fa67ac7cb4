import type { Clue } from "../../rules/clue";
import { bullsWords, words } from "../i18n/words";
import { useLook } from "./look";

/** What a screen reader hears in place of a row's key pegs. */
export function ClueInWords({ clue }: { clue: Clue }) {
  const bulls = useLook() === "bulls" ? ` (${bullsWords.clue(clue)})` : "";
  return <span class="unseen">, {words.clue(clue) + bulls}</span>;
}
