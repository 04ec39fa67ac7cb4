import { expect, test } from "vitest";
import cases from "../../../tests/rules/cases.json";
import { isSecret, randomSecret, range, secretCount } from "./board";
import { score } from "./clue";
import { isLegal, statusOf, terminationOf } from "./game";
import { MODES, modesWith } from "./modes";
import { difficulty, winPoints } from "./points";
import { PRESETS } from "./presets";

test.each(cases.clues)("secret $secret, guess $guess", ({ secret, guess, ...clue }) => {
  expect(score(secret, guess)).toEqual(clue);
});

test.each(cases.boards)("$pegs pegs, $colours colours, repeats $repeats", ({ secrets, ...board }) => {
  expect(secretCount(board)).toBe(secrets);
});

test.each(cases.games)("$about", ({ timed_out, ...moves }) => {
  const game = { ...moves, timedOut: timed_out };
  expect(isLegal(game) ? statusOf(game) : null).toBe(game.status);
  expect(isLegal(game) ? terminationOf(game) : null).toBe(game.termination);
});

test.each(cases.points)("$points points", ({ rules, tries, duel_bonus, ...expected }) => {
  expect({ difficulty: difficulty(rules), points: winPoints(rules, tries, duel_bonus) }).toEqual(expected);
});

test("modes", () => {
  const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const expected = cases.modes.map((mode) =>
    Object.fromEntries(Object.entries(mode).map(([trait, value]) => [camelCase(trait), value])),
  );
  expect(Object.entries(MODES).map(([name, mode]) => ({ name, ...mode }))).toEqual(expected);
});

test("presets", () => {
  expect(PRESETS).toEqual(cases.presets);
});

test("a list of modes holds those with every trait that is asked for", () => {
  expect(modesWith({ kind: "duel", referee: "server" })).toEqual(["duel-computer", "duel-online"]);
});

test.each([true, false])("random secrets are legal and cover the board, repeats %s", (repeats) => {
  const board = { pegs: 3, colours: 3, repeats };
  const drawn = new Set(range(2000).map(() => randomSecret(board)));
  expect([...drawn].filter((code) => isSecret(board, code))).toHaveLength(secretCount(board));
  expect(drawn.size).toBe(secretCount(board));
});
