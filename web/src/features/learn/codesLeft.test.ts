import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { anyCode, boards, everySecret, fitting } from "../../deduction/bruteForce.test-support";
import { codesLeft, countsLeft, unpack } from "../../deduction/codesLeft";
import { counting } from "../../deduction/counting";
import { score } from "../../rules/clue";
import { PRESETS } from "../../rules/presets";
import { speak } from "../../shared/i18n/speak.test-support";
import { objectionText, objectionTo } from "./objection";

vi.setConfig({ testTimeout: 60_000 });

const positions = boards.chain((board) =>
  fc.record({
    board: fc.constant(board),
    secret: fc.nat(),
    guesses: fc.array(anyCode(board), { maxLength: 5 }),
    hints: fc.nat(board.pegs - 1),
    next: anyCode(board),
  }),
);

function forPositions(check) {
  const property = fc.property(positions, ({ board, secret: index, guesses, hints, next }) => {
    const secrets = everySecret(board);
    const secret = secrets[index % secrets.length];
    const rows = guesses.map((code) => ({ code, ...score(secret, code) }));
    check({ board, secret, rows, known: secret.slice(0, hints), next });
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
}

test("the codes left are those that fit every row and every hint", () => {
  forPositions(({ board, secret, rows, known }) => {
    const left = codesLeft(board, rows, known).map(unpack);
    expect(left.join()).toBe(
      fitting(board, rows)
        .filter((code) => code.startsWith(known))
        .join(),
    );
    expect(left).toContain(secret);
  });
});

test("the count after each row is true", () => {
  forPositions(({ board, rows, known }) => {
    const counts = [0, ...rows.map((_, row) => row + 1)].map(
      (row) => fitting(board, rows.slice(0, row)).filter((code) => code.startsWith(known)).length,
    );
    expect(countsLeft(board, rows, known)).toEqual(counts);
  });
});

test("a code has an objection exactly when it is not left, and the objection is true", () => {
  const kinds = new Set();
  forPositions(({ board, secret, rows, known, next }) => {
    const left = fitting(board, rows).filter((code) => code.startsWith(known));
    for (const code of [next, secret]) {
      const objection = objectionTo(code, board, rows, known);
      kinds.add(objection?.kind);
      expect(objection === null).toBe(left.includes(code));
      if (objection?.kind === "hint") expect(code[objection.slot - 1]).not.toBe(secret[objection.slot - 1]);
      if (objection?.kind === "repeats")
        expect([board.repeats, new Set(code).size < code.length]).toEqual([false, true]);
      if (objection?.kind !== "row") continue;
      const row = rows[objection.row - 1];
      expect(objection.would).toEqual(score(code, row.code));
      expect(objection.had).toMatchObject(score(secret, row.code));
      expect(objection.had).not.toMatchObject(objection.would);
    }
  });
  expect(kinds).toEqual(new Set([undefined, "row", "hint", "repeats"]));
});

test("a million codes are counted later and in slices, up to six pegs of the tenth colour", async () => {
  const board = { pegs: 6, colours: 10, repeats: true };
  const rows = ["000001", "900812"].map((code) => ({ code, ...score("000000", code) }));
  const left = counting(board, rows);
  expect(left.value).toBeUndefined();
  await vi.waitUntil(() => left.value, 30_000);
  const expected = fitting(board, rows);
  expect(left.value.codes.map(unpack)).toEqual(expected);
  // Five exact: any one of the six pegs is one of nine other colours.
  expect(left.value.counts).toEqual([1_000_000, 54, expected.length]);
});

test("a count that starts from the one before is the same as a fresh one", () => {
  forPositions(({ board, rows, known }) => {
    for (const played of [0, 1, 1, 3, 2, 5]) {
      const sofar = rows.slice(0, played);
      const fresh = { codes: codesLeft(board, sofar, known), counts: countsLeft(board, sofar, known) };
      expect(JSON.stringify(counting(board, sofar, known).value)).toBe(JSON.stringify(fresh));
    }
  });
});

test("in slices too, no secret repeats a colour where none may", async () => {
  const left = counting({ pegs: 6, colours: 10, repeats: false }, []);
  expect((await vi.waitUntil(() => left.value, 30_000)).counts).toEqual([151_200]);
});

test("after 4089 scores nothing, no code holds one of its digits", () => {
  const left = codesLeft(PRESETS["bulls-and-cows"], [{ code: "4089", exact: 0, misplaced: 0 }]).map(unpack);
  expect([left.length, left.filter((code) => /[4089]/.test(code))]).toEqual([360, []]);
});

test("a contradiction in words", async () => {
  await speak("en");
  const rows = [{ code: "1344", exact: 0, misplaced: 2 }];
  expect(objectionText(objectionTo("5124", { pegs: 4, colours: 6, repeats: true }, rows))).toBe(
    "This can’t be the code: row 1 would have scored 1 exact, 1 misplaced, not 0 and 2.",
  );
});
