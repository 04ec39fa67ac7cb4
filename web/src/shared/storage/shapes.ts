import * as v from "valibot";
import { MAX_COLOURS, MAX_PEGS } from "../../rules/board";
import { isLegal, MAX_ATTEMPTS } from "../../rules/game";

export const wholeNumber = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const codeShape = v.pipe(v.string(), v.regex(RegExp(`^\\d{2,${MAX_PEGS}}$`)));

export const rulesShape = v.object({
  pegs: wholeNumber(2, MAX_PEGS),
  colours: wholeNumber(2, MAX_COLOURS),
  attempts: v.nullable(wholeNumber(1, MAX_ATTEMPTS)),
  repeats: v.boolean(),
  guesses: v.optional(v.picklist(["any", "distinct"])),
});

const keyCount = wholeNumber(0, MAX_PEGS);

export const rowShape = v.object({ code: codeShape, exact: keyCount, misplaced: keyCount });

export const gameShape = v.pipe(
  v.object({ rules: rulesShape, secret: codeShape, guesses: v.array(codeShape), resigned: v.boolean() }),
  v.check(isLegal),
);
