import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { score } from "../../rules/clue";
import { speak } from "../../shared/i18n/speak.test-support";
import { anyCode, boards, everySecret, fitting } from "./bruteForce.test-support";
import { codesLeft, countsLeft, unpack } from "./codesLeft";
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

test("the largest board, where five pegs of the last colour fill the counts' top bits", () => {
  const board = { pegs: 5, colours: 8, repeats: true };
  expect(codesLeft(board, []).length).toBe(32_768);
  for (const secret of ["88888", "18888", "81827"]) {
    const rows = ["88881", "12878"].map((code) => ({ code, ...score(secret, code) }));
    expect(codesLeft(board, rows).map(unpack)).toEqual(fitting(board, rows));
  }
});

test("a contradiction in words", async () => {
  await speak("en");
  const rows = [{ code: "1344", exact: 0, misplaced: 2 }];
  expect(objectionText(objectionTo("5124", { pegs: 4, colours: 6, repeats: true }, rows))).toBe(
    "This can’t be the code: row 1 would have scored 1 exact, 1 misplaced, not 0 and 2.",
  );
});
