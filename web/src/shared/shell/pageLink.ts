import { language } from "../i18n/language";

export const TEXT_PAGES = ["rules", "strategy", "faq", "fair-play", "terms", "privacy"] as const;

/** The address of a text page in the player's language, which the server cannot know otherwise. */
export const pageLink = (page: (typeof TEXT_PAGES)[number]): string => `/${page}?lang=${language.value}`;
