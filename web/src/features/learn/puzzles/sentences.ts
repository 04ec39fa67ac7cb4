import { textsOf } from "../../../shared/i18n/texts";
import { clueText, type Look } from "../../../shared/ui/look";
import type { Step } from "./reasoning";

const text = textsOf("reasoning");

/** What a step starts from: "Row 2 has 1 peg in the right place. With step 3, that means:". */
export function grounds({ premises, uses }: Step, look?: Look): string {
  const said = [...new Set(premises.map(({ row }) => row))].map((row) => {
    const [first, second] = premises.filter((premise) => premise.row === row);
    if (first && second)
      return text.scored(row, clueText({ exact: second.pegs, misplaced: first.pegs - second.pegs }, look));
    if (!first) return "";
    return text[look === "bulls" && first.about === "colours" ? "digits" : first.about](row, first.pegs);
  });
  if (!said.length) return text.from(uses);
  return [...said, uses.length ? text.with(uses) : text.so].join(" ");
}
