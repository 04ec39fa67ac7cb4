import { expect, test } from "vitest";
import cases from "../../../tests/rules/cases.json";
import { words } from "../shared/i18n/words";
import { changeSetting } from "../shared/preferences/settings";
import { isSecret, randomSecret, range, secretCount } from "./board";
import { score } from "./clue";
import { isLegal, statusOf } from "./game";
import { MODES } from "./modes";
import { difficulty, winPoints } from "./points";

test.each(cases.clues)("secret $secret, guess $guess", ({ secret, guess, ...clue }) => {
  expect(score(secret, guess)).toEqual(clue);
});

test.each(cases.boards)("$pegs pegs, $colours colours, repeats $repeats", ({ secrets, ...board }) => {
  expect(secretCount(board)).toBe(secrets);
});

test.each(cases.games)("$about", (game) => {
  expect(isLegal(game) ? statusOf(game) : null).toBe(game.status);
});

test.each(cases.points)("$points points", ({ rules, tries, duel_bonus, ...expected }) => {
  expect({ difficulty: difficulty(rules), points: winPoints(rules, tries, duel_bonus) }).toEqual(expected);
});

test("modes", () => {
  expect(Object.entries(MODES).map(([name, mode]) => ({ name, ...mode }))).toEqual(cases.modes);
});

test.each(cases.colours)("$palette in $language", ({ palette, language, names }) => {
  changeSetting("language", language);
  expect(words[palette]).toEqual(names);
});

test.each([true, false])("random secrets are legal and cover the board, repeats %s", (repeats) => {
  const board = { pegs: 3, colours: 3, repeats };
  const drawn = new Set(range(2000).map(() => randomSecret(board)));
  expect([...drawn].filter((code) => isSecret(board, code))).toHaveLength(secretCount(board));
  expect(drawn.size).toBe(secretCount(board));
});
