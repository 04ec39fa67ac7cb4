import fc from "fast-check";
import { expect, test } from "vitest";
import { anyCode, boards, everySecret, fitting } from "../../../deduction/bruteForce.test-support";
import { range } from "../../../rules/board";
import { colourOf, digitOf, score } from "../../../rules/clue";
import { speak } from "../../../shared/i18n/speak.test-support";
import { certainties } from "../review/certainties";
import { generatePuzzle } from "./generate";
import { puzzleAt } from "./grading";
import { reason } from "./reasoning";
import { grounds } from "./sentences";

function isTrue({ kind, colour, place, pegs }, code) {
  const count = [...code].filter((peg) => colourOf(peg) === colour).length;
  const there = colourOf(code[place - 1]) === colour;
  return {
    at: there,
    not_at: !there,
    absent: !count,
    exactly: count === pegs,
    at_least: count >= pegs,
    at_most: count <= pegs,
  }[kind];
}

function meets({ row, about, pegs }, rows, code) {
  const { exact, misplaced } = score(code, rows[row - 1].code);
  return pegs === (about === "places" ? exact : exact + misplaced);
}

/** Each step is held to the grounds that it names, and to no other, over every secret of the board. */
function expectSound({ board, rows, answer }) {
  const [steps, secrets] = [reason(board, rows), everySecret(board)];
  for (const [index, { premises, uses, facts }] of steps.entries()) {
    expect(premises.every((premise) => meets(premise, rows, answer))).toBe(true);
    expect(uses.every((earlier) => earlier <= index)).toBe(true);
    const known = uses.flatMap((earlier) => steps[earlier - 1].facts);
    const left = secrets.filter(
      (code) =>
        known.every((fact) => isTrue(fact, code)) && premises.every((premise) => meets(premise, rows, code)),
    );
    expect(left).toContain(answer);
    expect(left.filter((code) => !facts.every((fact) => isTrue(fact, code)))).toEqual([]);
    expect(new Set(certainties(facts, "vivid").flatMap(({ colours }) => colours))).toEqual(
      new Set(facts.map(({ colour }) => colour)),
    );
  }
  const placed = steps.flatMap(({ facts }) => facts.filter(({ kind }) => kind === "at"));
  expect(
    placed
      .sort((one, other) => one.place - other.place)
      .map(({ colour }) => digitOf(colour))
      .join(""),
  ).toBe(answer);
}

test("each step of a puzzle's reasoning follows from what it names, and they end at the answer", {
  timeout: 120_000,
}, async () => {
  await speak("en");
  fc.assert(
    fc.property(fc.nat(2 ** 31), fc.nat(17), (seed, place) => expectSound(puzzleAt(seed, place))),
    { seed: 1, numRuns: 25 },
  );
  for (const seed of range(10))
    for (const grade of ["easy", "medium"]) expectSound(generatePuzzle(grade, seed));
  expectSound(generatePuzzle("hard", 1));
});

test("so does that of a missed win, on any board and however careless the game", {
  timeout: 120_000,
}, async () => {
  await speak("en");
  const games = boards.chain((board) =>
    fc.tuple(
      fc.constant(board),
      fc.constantFrom(...everySecret(board)),
      fc.array(anyCode(board), { minLength: 29, maxLength: 29 }),
    ),
  );
  const property = fc.property(games, ([board, answer, guesses]) => {
    const rows = [];
    for (const code of guesses.filter((guess) => guess !== answer)) {
      rows.push({ code, ...score(answer, code) });
      if (fitting(board, rows).length === 1) return expectSound({ board, rows, answer });
    }
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

test("a step is worded from its grounds", async () => {
  const colours = { row: 2, about: "colours", pegs: 3 };
  const steps = [
    { premises: [{ row: 1, about: "colours", pegs: 0 }], uses: [] },
    { premises: [colours, { row: 2, about: "places", pegs: 1 }], uses: [1] },
    { premises: [colours, { row: 4, about: "places", pegs: 1 }], uses: [1, 2] },
    { premises: [], uses: [3] },
  ];
  await speak("en");
  expect(steps.map(grounds)).toEqual([
    "Row 1 has no peg of a right colour. So:",
    "Row 2 scored 1 exact, 2 misplaced. With step 1, that means:",
    "Row 2 has 3 pegs of a right colour. Row 4 has 1 peg in the right place. With steps 1 and 2, that means:",
    "From step 3:",
  ]);
  await speak("fr");
  expect(grounds(steps[0])).toBe("La ligne 1 n’a aucun pion d’une bonne couleur. Donc\u00a0:");
});
