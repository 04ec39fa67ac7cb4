import fc from "fast-check";
import { expect, test } from "vitest";
import { isGuess, isSecret } from "../../rules/board";
import { digitOf } from "../../rules/clue";
import { readToken, tokenFor } from "./link";
import { readResult, resultFor } from "./resultLink";

const games = fc
  .record({
    pegs: fc.integer({ min: 3, max: 6 }),
    colours: fc.integer({ min: 4, max: 10 }),
    attempts: fc.option(fc.integer({ min: 1, max: 30 })),
    repeats: fc.boolean(),
    guesses: fc.constantFrom(undefined, "distinct"),
    draws: fc.array(fc.nat(), { minLength: 6, maxLength: 6 }),
  })
  .map(({ draws, ...rules }) => ({
    rules,
    secret: draws
      .slice(0, rules.pegs)
      .map((draw) => digitOf((draw % rules.colours) + 1))
      .join(""),
  }))
  .filter(({ rules, secret }) => isSecret(rules, secret));

test("a token gives back its game, in either case, and holds no digit", () => {
  const holds = fc.property(games, (game) => {
    const token = tokenFor(game.rules, game.secret);
    expect(token).toMatch(/^[a-z]{12,14}$/);
    expect(readToken(` ${token.toUpperCase()}.`)).toEqual(game);
    expect(readToken(token.slice(0, -1))).toBeNull();
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

test("links that were sent keep their meaning, and a slip in one is caught", () => {
  expect(readToken("vpqfbcdkcdlf")).toEqual({
    rules: { pegs: 4, colours: 6, attempts: 10, repeats: true },
    secret: "1134",
  });
  expect(readToken("vpqfbcdkcblf")).toBeNull();
});

test("a leading zero keeps its peg in a link", () => {
  const rules = { pegs: 4, colours: 10, attempts: 12, repeats: false, guesses: "distinct" };
  expect(readToken("whcdskqtnngjqc")).toEqual({ rules, secret: "0123" });
});

test("a result gives back its game, however it ended, and a link that was cut short does not", () => {
  const misses = fc.array(fc.stringMatching(/^[1-40]{6}$/), { maxLength: 40 });
  const holds = fc.property(games, misses, fc.boolean(), ({ rules, secret }, codes, cracks) => {
    const wrong = codes
      .map((code) => code.slice(0, rules.pegs))
      .filter((code) => code !== secret && isGuess(rules, code));
    const guesses = [...wrong, ...(cracks ? [secret] : [])].slice(0, rules.attempts ?? Infinity);
    const resigned = guesses.at(-1) !== secret && guesses.length !== rules.attempts;
    const [token, game] = [tokenFor(rules, secret), { rules, secret, guesses, resigned }];
    const result = resultFor(token, game);
    expect(result).toMatch(/^[a-z]+$/);
    expect(readResult(token, `${result.toUpperCase()}).`)).toEqual(game);
    expect(readResult(token, result.slice(0, 2))).toBeNull();
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test("results that were sent keep their meaning, and a slip in one is caught", () => {
  const sent = "thbrssjnsmb";
  expect(readResult("vpqfbcdkcdlf", sent)?.guesses).toEqual(["1111", "1134"]);
  for (let cut = 0; cut < sent.length; cut++) {
    expect(readResult("vpqfbcdkcdlf", sent.slice(0, cut))).toBeNull();
    expect(readResult("vpqfbcdkcdlf", `${sent.slice(0, cut)}a${sent.slice(cut + 1)}`)).toBeNull();
  }
});
