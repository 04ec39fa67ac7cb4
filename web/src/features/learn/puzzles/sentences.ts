import { textsOf } from "../../../shared/i18n/texts";
import type { Step } from "./reasoning";

const text = textsOf("reasoning");

/** What a step starts from: "Row 2 has 1 peg in the right place. With step 3, that means:". */
export function grounds({ premises, uses }: Step): string {
  const said = [...new Set(premises.map(({ row }) => row))].map((row) => {
    const [first, second] = premises.filter((premise) => premise.row === row);
    if (first && second) return text.scored(row, { exact: second.pegs, misplaced: first.pegs - second.pegs });
    return first ? text[first.about](row, first.pegs) : "";
  });
  if (!said.length) return text.from(uses);
  return [...said, uses.length ? text.with(uses) : text.so].join(" ");
}
