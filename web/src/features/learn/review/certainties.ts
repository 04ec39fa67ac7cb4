import type { Palette } from "../../../rules/modes";
import type { Schemas } from "../../../shared/api/types";
import { locale } from "../../../shared/i18n/format";
import { translate } from "../../../shared/i18n/translate";
import { colourName } from "../../../shared/i18n/words";

type Deduction = Schemas["Deduction"];

const either = (items: string[]) => new Intl.ListFormat(locale(), { type: "disjunction" }).format(items);
const some = (colour: string) => (/^[aeiou]/.test(colour) ? `d’${colour}` : `de ${colour}`);
const pegs = (amount: string, colour: string) => `${amount} ${colour} peg${amount === "one" ? "" : "s"}`;

const text = translate(
  {
    places: ["first", "second", "third", "fourth", "fifth"],
    amounts: ["one", "two", "three", "four", "five"],
    absent: (colours: string[]) => `no ${either(colours)}`,
    at: (colour: string, place: string) => `${colour} is ${place}`,
    not_at: (colour: string, places: string[]) => `${colour} is not ${either(places)}`,
    exactly: (colour: string, amount: string) => `exactly ${pegs(amount, colour)}`,
    at_least: (colour: string, amount: string) => `at least ${pegs(amount, colour)}`,
    at_most: (colour: string, amount: string) => `at most ${pegs(amount, colour)}`,
  },
  {
    places: ["premier", "deuxième", "troisième", "quatrième", "cinquième"],
    amounts: ["une", "deux", "trois", "quatre", "cinq"],
    absent: (colours) => `pas ${colours.map(some).join(", ni ")}`,
    at: (colour, place) => `${colour} en ${place}`,
    not_at: (colour, places) => `pas ${some(colour)} en ${places.join(", ni en ")}`,
    exactly: (colour, amount) => `${colour} exactement ${amount} fois`,
    at_least: (colour, amount) => `${colour} au moins ${amount} fois`,
    at_most: (colour, amount) => `${colour} au plus ${amount} fois`,
  },
);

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

export function certainties(deductions: Deduction[], palette: Palette): Certainty[] {
  const name = ({ colour }: Deduction) => colourName(palette, colour);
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
