import * as locales from "../../locales";
import { DEFAULT_LANGUAGE, firstOffered, tagInAddress } from "./tags";

const LANGUAGES = { ...locales };

export type Language = keyof typeof LANGUAGES;

export const languages = Object.keys(LANGUAGES) as Language[];

export const nameOf = (language: Language): string => LANGUAGES[language].name;

export const languageInAddress = (address: { search: string }) =>
  firstOffered(languages, [tagInAddress(address)]);

export const browserLanguage = (): Language =>
  firstOffered(languages, globalThis.navigator?.languages ?? []) ?? DEFAULT_LANGUAGE;
