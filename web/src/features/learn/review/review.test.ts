import { expect, test } from "vitest";
import { MODES } from "../../../rules/modes";
import { speak } from "../../../shared/i18n/speak.test-support";
import { knownAt, readFragment } from "./address";
import { certainties } from "./certainties";
import { reviewLink } from "./reviewLink";
import { stepsOf } from "./steps";

const fragmentOf = (address) => new URL(address, "http://localhost").hash;

test.each(Object.entries(MODES))("a review's address gives back a game of %s", (_, { rules, palette }) => {
  const secret = (rules.colours === 10 ? "0123" : "12345").slice(0, rules.pegs);
  const game = { rules, secret, guesses: ["43215".slice(0, rules.pegs), secret], resigned: false };
  expect(readFragment(fragmentOf(reviewLink(game, palette)))).toEqual({ game, palette, hints: [] });
});

test("a review's address gives back the player's name, and each hint from its row on", () => {
  const game = { rules: MODES.practice.rules, secret: "3625", guesses: ["3111", "3122", "3625"] };
  const player = "Zoé-Ann & hint=3#";
  const read = readFragment(fragmentOf(reviewLink({ ...game, hints: [0, 2, 2], player })));
  expect(read).toMatchObject({ game, player });
  expect([1, 2, 3].map((row) => knownAt(read, row))).toEqual(["3", "3", "362"]);
});

test("the counts take each hint as known from its row on", () => {
  const steps = stepsOf(readFragment("#v1-vivid-4-6-0-1-3625-3111-3622-3625&hint=0&hint=1&hint=1"));
  expect(steps.map(({ hinted, before, after }) => [hinted, before, after])).toEqual([
    ["3", 216, 125],
    ["362", 5, 4],
    ["", 4, 1],
  ]);
  expect(steps.map((step) => step.wasPossible("3445"))).toEqual([true, false, false]);
});

test("an address from the first release still opens", () => {
  const { game, hints } = readFragment("#v1-earth-4-6-10-0-1234-1122");
  expect([game.guesses, hints]).toEqual([["1122"], []]);
});

test.each([
  "",
  "#v2-vivid-4-6-10-1-1234",
  "#v1-vivid-4-6-10-1-1234-11",
  "#v1-vivid-9-6-10-1-1234",
  "#v1-vivid-4-6-10-0-1123",
  "#v1-vivid-4-6-10-1-1234-1234-1111",
  "#v1-vivid-4-6-0-1-1234-1111&hint=",
  "#v1-vivid-4-6-0-1-1234-1111&hint=2",
  "#v1-vivid-4-6-0-1-1234-1111&hint=1&hint=0",
  "#v1-vivid-2-6-0-1-12-11&hint=0&hint=0&hint=0",
])("%j is damaged", (fragment) => expect(readFragment(fragment)).toBeNull());

test("deductions in words", async () => {
  const facts = [
    { kind: "at", colour: 3, place: 2 },
    { kind: "at", colour: 3, place: 4 },
    { kind: "absent", colour: 1 },
    { kind: "absent", colour: 4 },
    { kind: "exactly", colour: 2, pegs: 2 },
    { kind: "at_least", colour: 5, pegs: 1 },
    { kind: "at_most", colour: 6, pegs: 1 },
    { kind: "at_most", colour: 5, pegs: 3 },
    { kind: "not_at", colour: 5, place: 1 },
    { kind: "not_at", colour: 5, place: 3 },
  ];
  const said = async (language, palette) => {
    await speak(language);
    return certainties(facts, palette).map(({ colours, sentence }) => `${colours.join("")} ${sentence}`);
  };
  expect(await said("en", "vivid")).toEqual([
    "3 Green is second",
    "3 Green is fourth",
    "14 No orange or red",
    "2 Exactly two yellow pegs",
    "5 At least one blue peg",
    "6 At most one lilac peg",
    "5 Blue is not first or third",
  ]);
  expect(await said("fr", "earth")).toEqual([
    "3 Vert en deuxième",
    "3 Vert en quatrième",
    "14 Pas d’orange, ni de rouge",
    "2 Jaune exactement deux fois",
    "5 Noir au moins une fois",
    "6 Blanc au plus une fois",
    "5 Pas de noir en premier, ni en troisième",
  ]);
});
