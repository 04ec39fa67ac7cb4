import { type Language, language } from "./language";

const LOCALES = { en: "en-GB", fr: "fr-FR" };

export const locale = (): string => LOCALES[language.value];

function perLanguage<T>(make: (locale: string) => T): () => T {
  const made: Partial<Record<Language, T>> = {};
  return () => (made[language.value] ??= make(locale()));
}

const numbers = perLanguage((tag) => new Intl.NumberFormat(tag, { maximumFractionDigits: 2 }));
const plurals = perLanguage((tag) => new Intl.PluralRules(tag));

export const number = (value: number): string => numbers().format(value);

/** "1 try", "2 tries"; in French, 0 is singular too. */
export const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${plurals().select(value) === "one" ? one : many}`;

/** "1:24", or "1:01:24" past an hour. */
export function duration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
