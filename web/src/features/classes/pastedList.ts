// Reads first names from whatever a school's software gives. No other column leaves this file.
import Papa from "papaparse";

/** How to read names that could go either way. */
export type Order = "first-last" | "last-first" | "whole";

export interface ReadList {
  /** With an initial where two are alike. */
  names: string[];
  /** Set where the list doesn't say which word is the first name: a line of it, and how that was read. */
  doubt?: { line: string; order: Order };
}

interface Person extends Pick<ReadList, "doubt"> {
  first: string;
  last: string;
}

export const LONGEST_NAME = 20;

const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

const heading = (words: string) =>
  new RegExp(
    `^((student|pupil|child|legal|preferred)( s)? )?(${words})( s)?( 1| usuel| eleve| de l eleve)?$`,
  );
const FIRST = heading("prenoms?|first ?names?|given ?names?|forenames?|first");
const LAST = heading("noms?|nom de famille|last ?names?|surnames?|family ?names?|last");
const LAST_THEN_FIRST = heading("nom (et )?prenom|(last ?name|surname) (and )?(first ?name|forename)");
const FIRST_THEN_LAST = heading("prenom (et )?nom|first( name)? (and )?last name");
const WHOLE = heading("eleves?|names?|full name|nom complet|students?|pupils?");
const TITLE =
  /\b(class|classe|list|liste|pupils|students|eleves|roster|register|year|annee|grade|groupe?|total|effectif|ecole|school|college)\b/;

const isInCapitals = (word: string) => /\p{Lu}.*\p{Lu}/u.test(word) && !/\p{Ll}/u.test(word);
const isInitial = (word: string) => /^(\p{L}{1,3}\.|\p{Lu}|\d)$/u.test(word);
const isName = (cell: string) => /^\p{L}[\p{L}\p{M}\s'’.,-]+$/u.test(cell);
const startsSmall = (word = "") => /^\p{Ll}/u.test(word);
/** Not a title such as "6e B", "Class list" or "Total: 28". */
const isPerson = (cell: string) => isName(cell.replace(/ \d$/, "")) && !TITLE.test(plain(cell));
const share = <T>(items: T[], test: (item: T) => unknown) => items.filter(test).length / items.length;

/** A name in one case alone gets its capitals. One that was typed with care stays as it is. */
const cased = (name: string) =>
  /\p{Lu}/u.test(name) && /\p{Ll}/u.test(name)
    ? name
    : name.toLowerCase().replace(/(?<![\p{L}\p{M}])\p{L}/gu, (letter) => letter.toUpperCase());

/** Without a line's number or bullet, a note in brackets, or a date and what follows it. */
const cleaned = (cell: string) =>
  cell
    .slice(0, 200)
    .replace(/^\s*(\d{1,3}\s*[.)°:–-]\s*|\d{1,3}\s+|[•*·–-]\s*)(?=\p{L})/u, "")
    .replace(/\(.*?\)|[\s–-]+\d+[./-]\d+[./-]\d+.*/gu, "")
    .replace(/\s+/g, " ")
    .trim();

function rowsOf(text: string): string[][] {
  const lines = text
    .normalize("NFC")
    .replace(/[\ufeff\u200b\u200e\u200f]/g, "")
    .split(/\r\n?|\n/)
    .filter((line) => line.trim());
  // Papa Parse's own guess is misled by a title, and by a comma inside a name.
  const delimiter =
    ["\t", ";", "|", ","].find(
      (each) => share(lines, (line) => line.replace(/".*?"/g, "").includes(each)) >= 0.5,
    ) ?? "\t";
  const rows = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" }).data.map((row) =>
    row.map(cleaned),
  );
  const filled = rows.filter((row) => row.some((cell) => /\p{L}/u.test(cell)));
  const only = filled.length === 1 && delimiter !== "\t" ? (filled[0] ?? []).filter(Boolean) : [];
  // Names that are typed on one line, unlike one pupil's "DUPONT;Léa".
  return only.length && only.every(isName) && share(only, isInCapitals) % 1 === 0
    ? only.map((cell) => [cell])
    : filled;
}

/** `known` is the order that a heading gave; `chosen` is the teacher's answer, or the usual one. */
function split(whole: string, chosen: Order, known?: Order): Person {
  const [line = "", after] = whole.split(/\s*,\s*/);
  if (after) return { first: after, last: line };
  const words = line.split(" ");
  const [capitals, others] = [
    words.filter(isInCapitals),
    words.filter((word) => !isInCapitals(word) && !startsSmall(word)),
  ];
  if (words.length === 1 || isInitial(words.at(-1) ?? "")) return { first: line, last: "" };
  if (capitals.length && others.length) return { first: others.join(" "), last: capitals.join(" ") };
  const order = known ?? chosen;
  const doubt = known ? undefined : { line, order };
  if (order === "whole") return { first: line, last: "", doubt };
  return order === "first-last"
    ? { first: words[0] ?? "", last: words.slice(1).join(" "), doubt }
    : { first: words.at(-1) ?? "", last: words.slice(0, -1).join(" "), doubt };
}

function fromOneColumn(cells: string[], chosen?: Order, known?: Order): Person[] {
  // Among single first names, two words are one name, such as Marie Claire.
  const usual = share(cells, (cell) => cell.includes(" ")) < 0.5 ? "whole" : "first-last";
  return cells.map((cell) => split(cell, chosen ?? usual, known));
}

function underHeadings(rows: string[][], chosen?: Order): Person[] | undefined {
  for (const [at, row] of rows.slice(0, 12).entries()) {
    const column = (pattern: RegExp) => row.findIndex((cell) => pattern.test(plain(cell)));
    const [first, last] = [column(FIRST), column(LAST)];
    const whole = [LAST_THEN_FIRST, FIRST_THEN_LAST, WHOLE, LAST].map(column);
    const kind = whole.findIndex((place) => place >= 0);
    const place = first >= 0 ? first : (whole[kind] ?? -1);
    // A title such as "Pupils" is no heading if the rows below it have more columns.
    if (place < 0 || (first < 0 && row.length < (rows[at + 1]?.length ?? 0))) continue;
    const body = rows
      .slice(at + 1)
      .filter((each) => isPerson(each[place] ?? "") && each[place] !== row[place]);
    // Of several first names in one cell, the first is the usual one.
    if (first >= 0)
      return body.map((each) => ({ first: each[first]?.split(",")[0] ?? "", last: each[last] ?? "" }));
    return fromOneColumn(
      body.map((each) => each[place] ?? ""),
      chosen,
      (["last-first", "first-last"] as const)[kind],
    );
  }
}

function withoutHeadings(rows: string[][], chosen?: Order): Person[] {
  const width = Math.min(
    rows.reduce((most, row) => Math.max(most, row.length), 0),
    20,
  );
  const columns = Array.from({ length: width }, (_, place) => rows.map((row) => row[place] ?? ""));
  const place = columns.findIndex((cells) => share(cells, isPerson) >= 0.5);
  const people = rows.filter((row) => isPerson(row[place] ?? ""));
  const [one = [], other = []] = [place, place + 1].map((at) => people.map((row) => row[at] ?? ""));
  // The next column is part of the name if it is as full and as varied as names are, unlike a sex or an allergy.
  const isPaired =
    share(other, (cell) => isName(cell) && startsSmall(cell) === startsSmall(one[0])) > 0.7 &&
    new Set(other).size > other.length / 2 &&
    share(one, (cell) => /[ ,]/.test(cell) && !isInCapitals(cell)) <= 0.5;
  if (!isPaired) return fromOneColumn(one, chosen);
  const byCapitals = share(one, isInCapitals) - share(other, isInCapitals);
  const known = Math.abs(byCapitals) > 0.5 ? (byCapitals > 0 ? "last-first" : "first-last") : undefined;
  const order = known ?? chosen ?? "first-last";
  return one.map((left, at) => {
    const right = other[at] ?? "";
    const [first, last] =
      order === "last-first" && right ? [right, left] : [left, order === "whole" ? "" : right];
    return { first, last, doubt: known ? undefined : { line: `${left} ${right}`, order } };
  });
}

/** Two who share a first name get as many letters of their last names as tell them apart, up to three. */
function toldApart(people: Person[]): string[] {
  const start = ({ last }: Person, letters: number) =>
    cased([...last.replace(/[^\p{L}]/gu, "")].slice(0, letters).join("").toLowerCase());
  const [firsts, seen] = [people.map(({ first }) => plain(first)), new Map<string, number>()];
  return people.map((person, place) => {
    const alike = people.filter((_, at) => at !== place && firsts[at] === firsts[place]);
    const letters =
      [1, 2, 3].find((count) => alike.every((other) => start(other, count) !== start(person, count))) ?? 1;
    const initial = alike.length && person.last ? ` ${start(person, letters)}.` : "";
    const name =
      cased(person.first)
        .slice(0, LONGEST_NAME - initial.length)
        .trim() + initial;
    const count = (seen.get(plain(name)) ?? 0) + 1;
    seen.set(plain(name), count);
    return count > 1 ? `${name.slice(0, LONGEST_NAME - 3)} ${count}` : name;
  });
}

export function readList(text: string, chosen?: Order): ReadList {
  const rows = rowsOf(text);
  const people = underHeadings(rows, chosen) ?? withoutHeadings(rows, chosen);
  return { names: toldApart(people), doubt: people.find(({ doubt }) => doubt)?.doubt };
}
