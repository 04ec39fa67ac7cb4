// How an address such as "/play/classic" is written in the browser. A static site has another way.
import { language } from "../i18n/language";
import { TEXT_PAGES, type TextPage } from "./addresses";

export type Address = Pick<URL, "pathname" | "search" | "hash">;

/** The address of the screen that is shown. */
export const here = (): Address => location;

export const hrefOf = (address: string): string => address;

/** Where a link leads, or `null` if that is outside the page. */
export const addressIn = (link: HTMLAnchorElement): Address | null =>
  link.origin === location.origin ? link : null;

export const textPages: readonly TextPage[] = TEXT_PAGES;

/** The address of a text page in the player's language, which the server cannot know otherwise. */
export const pageLink = (page: TextPage): string => `/${page}?lang=${language.value}`;
