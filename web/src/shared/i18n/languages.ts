import * as locales from "../../locales";

const LANGUAGES = { ...locales };

export type Language = keyof typeof LANGUAGES;

const DEFAULT_LANGUAGE: Language = "en";

export const languages = Object.keys(LANGUAGES) as Language[];

export const nameOf = (language: Language): string => LANGUAGES[language].name;

/** The language of the first of these tags, such as "fr-CA", that the page has. */
const firstSpoken = (tags: readonly (string | null)[]): Language | undefined =>
  tags.flatMap((tag) => languages.filter((code) => tag?.trim().toLowerCase().startsWith(code)))[0];

export const languageInAddress = ({ search }: { search: string }) =>
  firstSpoken([new URLSearchParams(search).get("lang")]);

export const browserLanguage = (): Language =>
  firstSpoken(globalThis.navigator?.languages ?? []) ?? DEFAULT_LANGUAGE;
