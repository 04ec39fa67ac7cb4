import { signal } from "@preact/signals";
import type { Texts } from "../../locales/types";
import { language } from "./language";
import type { Language } from "./languages";

type Text = string | string[] | ((...values: never[]) => string);
type Tables = Record<string, Record<string, Text>>;

const PACKS = import.meta.glob<Tables>("../../locales/*/{first,later}/index.ts");

/** The packs that the screens opened so far have needed. */
let needed = ["first"];
let later: Promise<void> | undefined;
const downloaded: Partial<Record<Language, Tables>> = {};

/** The language on the screen. It follows the player's as soon as its texts have come. */
export const shownLanguage = signal(language.peek());

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

function typesetAll(tables: Tables & Texts): Tables {
  const { typeset } = tables.writing;
  const typesetText = (text: Text): Text => {
    if (typeof text === "function") return (...values) => typeset(text(...values));
    return typeof text === "string" ? typeset(text) : text.map(typeset);
  };
  return mapValues<Tables[string], Tables[string]>(tables, (table) => mapValues(table, typesetText));
}

/** Downloads what is needed of the player's language, then shows it. */
export async function showLanguage(): Promise<void> {
  const [wanted, asked] = [language.peek(), needed];
  const packs = await Promise.all(asked.map((pack) => PACKS[`../../locales/${wanted}/${pack}/index.ts`]?.()));
  if (wanted !== language.peek() || asked !== needed) return showLanguage();
  downloaded[wanted] = typesetAll(Object.assign({}, ...packs));
  shownLanguage.value = wanted;
}

/** Whatever is not in the first download waits for this before it reads a text. */
export function loadLaterTexts(): Promise<void> {
  if (!later) {
    needed = ["first", "later"];
    later = showLanguage();
    later.catch(() => (later = undefined));
  }
  return later;
}

/** A table of `locales/`, whose texts are in the language shown when each is read. */
export function textsOf<Name extends keyof Texts>(name: Name): Readonly<Texts[Name]> {
  const table = () => downloaded[shownLanguage.value]?.[name] as object;
  return new Proxy({} as Texts[Name], {
    get: (_, text) => Reflect.get(table(), text),
    ownKeys: () => Reflect.ownKeys(table()),
    getOwnPropertyDescriptor: (_, text) => Reflect.getOwnPropertyDescriptor(table(), text),
  });
}
