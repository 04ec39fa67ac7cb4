import { language } from "../i18n/language";
import type { TextPage } from "./addresses";

/** The address of a text page in the player's language, which the server cannot know otherwise. */
export const pageLink = (page: TextPage): string => `/${page}?lang=${language.value}`;
