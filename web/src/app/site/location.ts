// A file host has one page for all the screens, so a screen's address is in the fragment: index.html#/play/classic.
import type * as sharing from "../../shared/api/sharedAddress";
import { language } from "../../shared/i18n/language";
import { SITE_TEXT_PAGES } from "../../shared/shell/addresses";
import type * as usual from "../../shared/shell/location";

const inFragment = (hash: string) => new URL(`http://site/${hash.replace(/^#\/*/, "")}`);

export const here: typeof usual.here = () => inFragment(location.hash);

export const hrefOf: typeof usual.hrefOf = (address) => `#${address}`;

export const addressIn: typeof usual.addressIn = (link) =>
  link.getAttribute("href")?.startsWith("#/") ? inFragment(link.hash) : null;

export const textPages: typeof usual.textPages = SITE_TEXT_PAGES;

export const pageLink: typeof usual.pageLink = (page) =>
  `${page}-${language.value}.html?lang=${language.value}`;

export const sharedAddress: typeof sharing.sharedAddress = (path) =>
  new URL(`index.html#${path}`, location.href).href;
