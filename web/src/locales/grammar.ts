/** A wording for each plural category that the language tells apart; `other` stands in for those left out. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Numbers, plurals and lists, as `Intl` has them for a locale. */
export function grammarOf(locale: string) {
  const numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
  const plurals = new Intl.PluralRules(locale);
  const number = (value: number): string => numbers.format(value);
  const plural = (value: number, forms: Forms): string => forms[plurals.select(value)] ?? forms.other;
  return {
    number,
    plural,
    /** "1 try", "2 tries". */
    count: (value: number, forms: Forms): string => `${number(value)} ${plural(value, forms)}`,
    list: (items: string[], type?: Intl.ListFormatType): string =>
      new Intl.ListFormat(locale, { type }).format(items),
  };
}

/** A line breaks between facts, never inside one. */
export const facts = (...parts: string[]): string =>
  parts.map((part) => part.replaceAll(" ", "\u00a0")).join("\u00a0· ");
