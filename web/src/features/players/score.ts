import type { Schemas } from "../../shared/api/types";
import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";

const text = textsOf("players");

/** "You lead 3–1, 2 draws". */
export function scoreSentence({ won, lost, drawn }: Schemas["Score"]): string {
  const standing = won > lost ? text.leading : won < lost ? text.trailing : text.level;
  // Word joiners keep the two figures on one line.
  return standing(`${number(won)}\u2060–\u2060${number(lost)}`) + (drawn ? `, ${text.draws(drawn)}` : "");
}
