import { language } from "./language";

type Text = string | readonly string[] | ((...values: never[]) => string);

/** French keeps its double punctuation and its quotation marks on the line of the word beside them. */
export const spaceAsFrench = (text: string): string =>
  text
    .replace(/ ([;!?%])/g, "\u202f$1")
    .replace(/ ([:»])/g, "\u00a0$1")
    .replace(/« /g, "«\u00a0");

function inFrench(text: Text): Text {
  if (typeof text === "function") return (...values) => spaceAsFrench(text(...values));
  return typeof text === "string" ? spaceAsFrench(text) : text.map(spaceAsFrench);
}

/**
 * A feature's texts, read in the current language. The French table must have the English one's
 * shape, so a missing translation is a type error, and fails the build.
 */
export function translate<T extends Record<string, Text>>(en: T, fr: NoInfer<T>): Readonly<T> {
  const texts = {} as T;
  for (const [name, french] of Object.entries(fr)) {
    const both = { en: en[name], fr: inFrench(french) };
    Object.defineProperty(texts, name, { enumerable: true, get: () => both[language.value] });
  }
  return texts;
}
