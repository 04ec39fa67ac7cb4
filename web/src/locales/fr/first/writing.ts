import { grammarOf } from "../../grammar";
import type { Texts } from "../../types";

export const writing: Texts["writing"] = {
  locale: "fr-FR",
  // Double punctuation and quotation marks stay on the line of the word beside them.
  typeset: (text) =>
    text
      .replace(/ ([;!?%])/g, "\u202f$1")
      .replace(/ ([:»])/g, "\u00a0$1")
      .replace(/« /g, "«\u00a0"),
  // `Intl` doesn't know "1er mars".
  date: (written) => written.replace(/(^|\s)1(?=\s)/, "$11er"),
};

export const { number, plural, count, list } = grammarOf(writing.locale);
