import type { Schemas } from "../../../shared/api/types";
import { textsOf } from "../../../shared/i18n/texts";
import { colourName, type Look } from "../../../shared/ui/look";

const text = textsOf("certainties");

type Deduction = Schemas["Deduction"];

/** One sentence, and the colours that it is about. */
export interface Certainty {
  colours: number[];
  sentence: string;
}

/** All absent colours make one sentence, and so do all the places that one colour is not in. */
function grouped(deductions: Deduction[]): [Deduction, ...Deduction[]][] {
  const groups = new Map<string, [Deduction, ...Deduction[]]>();
  for (const fact of deductions) {
    const key = [fact.kind, fact.kind === "absent" || fact.colour, fact.kind === "at" && fact.place].join();
    groups.set(key, [...(groups.get(key) ?? []), fact] as [Deduction, ...Deduction[]]);
  }
  return [...groups.values()];
}

/** "At most three of a colour" is true after almost any row, and would bury what matters. */
const isTelling = ({ kind, pegs }: Deduction) => kind !== "at_most" || pegs === 1;

export function certainties(deductions: Deduction[], look: Look): Certainty[] {
  const name = ({ colour }: Deduction) => colourName(look, colour);
  const place = (fact: Deduction) => text.places[Number(fact.place) - 1] ?? "";
  return grouped(deductions.filter(isTelling)).map((facts) => {
    const [fact] = facts;
    const say = () => {
      if (fact.kind === "absent") return text.absent(facts.map(name));
      if (fact.kind === "at") return text.at(name(fact), place(fact));
      if (fact.kind === "not_at") return text.not_at(name(fact), facts.map(place));
      return text[fact.kind](name(fact), text.amounts[Number(fact.pegs) - 1] ?? "");
    };
    return {
      colours: [...new Set(facts.map(({ colour }) => colour))],
      sentence: say().replace(/^./, (letter) => letter.toUpperCase()),
    };
  });
}
