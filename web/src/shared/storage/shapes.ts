import * as v from "valibot";
import { isLegal, MAX_ATTEMPTS } from "../../rules/game";

export const wholeNumber = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const codeShape = v.pipe(v.string(), v.regex(/^[1-8]{2,5}$/));

export const rulesShape = v.object({
  pegs: wholeNumber(2, 5),
  colours: wholeNumber(2, 8),
  attempts: v.nullable(wholeNumber(1, MAX_ATTEMPTS)),
  repeats: v.boolean(),
});

export const rowShape = v.object({ code: codeShape, exact: wholeNumber(0, 5), misplaced: wholeNumber(0, 5) });

export const gameShape = v.pipe(
  v.object({ rules: rulesShape, secret: codeShape, guesses: v.array(codeShape), resigned: v.boolean() }),
  v.check(isLegal),
);
