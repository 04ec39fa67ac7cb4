import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import * as matches from "./match";

const RULES = { pegs: 4, colours: 6, attempts: 4, repeats: true };
// Ada's secret is 1234 and Bob's is 5566.
const set = (match) => matches.withSecret(matches.withSecret(match, 0, "1234"), 1, "5566");
const start = () => set(matches.newMatch("id", RULES, ["Ada", "Bob"]));
const play = (match, ...codes) =>
  codes.reduce((now, code) => matches.withGuess(now.paused ? matches.passed(now) : now, code), match);

test("the second player gets the matching turn", () => {
  const cracked = play(start(), "1111", "1111", "5566");
  expect([matches.isDecided(cracked), matches.nextTurn(cracked)]).toEqual([false, 1]);
  expect(matches.outcomeOf(play(cracked, "1234"), 0)).toBe("draw");
  expect(matches.score(play(cracked, "2222"))).toEqual([1, 0]);
});

test("the loser may play on, and the score stays", () => {
  const lost = play(start(), "5566", "1111");
  expect([lost.paused, matches.isOver(lost)]).toEqual([true, false]);
  const finished = play(lost, "2222", "1234");
  expect([matches.isOver(finished), matches.score(finished)]).toEqual([true, [1, 0]]);
});

test("after one gives up, the other must still crack the code", () => {
  const alone = play(matches.withResignation(start()), "1111");
  expect([alone.turn, alone.paused, matches.score(alone)]).toEqual([1, false, [0, 0]]);
  expect(matches.score(play(alone, "1234"))).toEqual([0, 1]);
});

test("a rematch keeps the score, forgets the secrets, and starts with the other player", () => {
  const next = matches.rematch(play(start(), "5566", "1111"));
  expect([next.turn, matches.setter(next), matches.score(next)]).toEqual([1, 0, [1, 0]]);
  expect(JSON.stringify(next)).not.toMatch(/1234|5566/);
  expect(matches.score(play(set(next), "1234", "1111"))).toEqual([1, 1]);
});

test("whatever is pressed, a match can be stored, and nobody gets two rows ahead of a rival who plays", () => {
  const actions = [
    matches.passed,
    matches.withResignation,
    ...["1111", "2222", "3333", "1234", "5566"].map((code) => (match) => matches.withGuess(match, code)),
  ];
  const property = fc.property(fc.array(fc.constantFrom(...actions), { size: "medium" }), (pressed) => {
    let match = start();
    for (const action of pressed) {
      if (action !== matches.passed || match.paused) match = action(match);
      expect(v.is(matches.matchShape, match)).toBe(true);
      const [first, second] = match.players.map(({ guesses }) => guesses.length);
      if (!match.quitters.length && !matches.isDecided(match)) expect([0, 1]).toContain(first - second);
    }
  });
  fc.assert(property, { seed: 5 });
});
