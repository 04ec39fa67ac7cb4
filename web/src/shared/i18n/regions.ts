import { locale } from "./format";

const names = () => new Intl.DisplayNames(locale(), { type: "region" });

export const regionName = (code: string): string => names().of(code) ?? code;

/** Codes with their names, in the alphabetical order of the player's language. */
export function namedRegions(codes: string[]): { code: string; name: string }[] {
  const [known, { compare }] = [names(), new Intl.Collator(locale())];
  return codes
    .map((code) => ({ code, name: known.of(code) ?? code }))
    .sort((a, b) => compare(a.name, b.name));
}
