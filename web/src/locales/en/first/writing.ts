import { grammarOf } from "../../grammar";

export const writing = {
  /** For `Intl`. */
  locale: "en-GB",
  /** Every text goes through it, once its values are in. */
  typeset: (text: string) => text,
  /** Mends a date that `Intl` wrote. */
  date: (written: string) => written,
};

export const { number, plural, count, list } = grammarOf(writing.locale);
