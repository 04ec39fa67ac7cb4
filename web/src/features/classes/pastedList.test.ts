import { describe, expect, test } from "vitest";
import { readList } from "./pastedList";

const PUPILS = [
  ["DE LA TOUR", "Jean-Pierre", "03/02/2015", "M", "asthme"],
  ["DUPONT", "Léa", "14/07/2015", "F", ""],
  ["MARTIN", "Léa", "30/11/2014", "F", "PAI arachide"],
  ["N'DIAYE", "Aïssatou", "09/05/2015", "F", ""],
] as const;
const NAMES = ["Jean-Pierre", "Léa D.", "Léa M.", "Aïssatou"];

const capitalised = (name: string) =>
  name.toLowerCase().replace(/(^|[ '])./g, (letter) => letter.toUpperCase());

/** Each way in which a school's software writes the same class. */
const SHAPES: Record<string, string[][]> = {
  "French headings": [["Nom", "Prénom", "Né(e) le", "Sexe", "Santé"], ...PUPILS.map((row) => [...row])],
  "English headings": [
    ["Last Name", "First Name", "DOB"],
    ...PUPILS.map(([last, first, born]) => [capitalised(last), first, born]),
  ],
  "first names first, with a parent's": [
    ["ID", "Prénom responsable", "Student First Name", "Surname"],
    ...PUPILS.map(([last, first], id) => [`${id}`, "Paul", first, last]),
  ],
  "one column for the name": [
    ["Élève", "Né(e) le", "Santé"],
    ...PUPILS.map(([last, first, born, , health]) => [`${last} ${first}`, born, health]),
  ],
  "no headings": PUPILS.map((row) => [...row]),
  "no headings, and one column for the name": PUPILS.map(([last, first, ...rest]) => [
    `${last} ${first}`,
    ...rest,
  ]),
  "a comma in the name": [
    ["Name", "DOB"],
    ...PUPILS.map(([last, first, born]) => [`"${capitalised(last)}, ${first}"`, born]),
  ],
  numbered: PUPILS.map(([last, first], at) => [`${at + 1}. ${first} ${last}`]),
  "a date after the name": PUPILS.map(([last, first, born]) => [`${last} ${first} ${born}`]),
};

const quoted = (cell: string) => (cell.startsWith('"') ? cell : `"${cell}"`);

const SAVINGS: Record<string, (rows: string[][], separator: string) => string> = {
  plain: (rows, separator) => rows.map((row) => row.join(separator)).join("\n"),
  "quotes, CRLF and a byte order mark": (rows, separator) =>
    `\ufeff${rows.map((row) => row.map(quoted).join(separator)).join("\r\n")}\r\n`,
  "a title, empty rows and a total": (rows, separator) =>
    [
      "Liste des élèves 6e B",
      "",
      ...rows.map((row) => row.join(separator)),
      separator.repeat(3),
      "",
      "Total : 4",
    ].join("\n"),
  "old line ends, decomposed accents and spaces": (rows, separator) =>
    rows
      .map((row) => `${row.join(separator)}\u00a0 `)
      .join("\r")
      .normalize("NFD"),
};

describe.each(Object.entries(SHAPES))("%s", (_, rows) => {
  test.each(Object.entries(SAVINGS))("%s", (_, save) => {
    for (const separator of [";", "\t", ","])
      expect(readList(save(rows, separator))).toEqual({ names: NAMES });
  });
});

test("headings say which is the first name, whatever the case", () => {
  const list = SAVINGS.plain?.(SHAPES["French headings"] ?? [], ";") ?? "";
  for (const cased of [list.toUpperCase(), list.toLowerCase()])
    expect(readList(cased)).toEqual({ names: NAMES });
});

test("where the order can't be told, it asks, and takes the answer", () => {
  for (const separator of [" ", "\t"]) {
    const list = ["DUPONT LÉA", "MARTIN LÉA", "THOMAS HUGO"].join("\n").replaceAll(" ", separator);
    expect(readList(list).doubt?.line).toBe("DUPONT LÉA");
    expect(readList(list, "last-first").names).toEqual(["Léa D.", "Léa M.", "Hugo"]);
  }
});

test.each([
  ["Léa\nléa\nMarie Claire\nEmma D.\nTom", ["Léa", "Léa 2", "Marie Claire", "Emma D.", "Tom"]],
  ["Léa, Tom, Zoé", ["Léa", "Tom", "Zoé"]],
  ["DUPONT;Léa", ["Léa"]],
  ["DUPONT Léa\nDURAND Léa", ["Léa Dup.", "Léa Dur."]],
  ["Léa;asthme\nLéa;diabète\nTom;gluten", ["Léa", "Léa 2", "Tom"]],
  ["小明\nمحمد\nОльга", ["小明", "محمد", "Ольга"]],
  [" \n;;\n12", []],
])("%j", (list, names) => expect(readList(list).names).toEqual(names));
