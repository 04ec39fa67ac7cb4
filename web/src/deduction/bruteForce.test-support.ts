import fc from "fast-check";
import { type Board, coloursOf, isSecret, range, secretCount } from "../rules/board";
import { type Code, digitOf, type Row, score } from "../rules/clue";

// The plain, slow way, which the tests hold the quick one to.

export const boards = fc
  .record({
    pegs: fc.integer({ min: 2, max: 6 }),
    colours: fc.integer({ min: 2, max: 10 }),
    repeats: fc.boolean(),
  })
  .filter((board) => secretCount(board) > 0 && board.colours ** board.pegs < 8000);

export const anyCode = ({ pegs, colours }: Board) =>
  fc
    .array(fc.integer({ min: 1, max: colours }), { minLength: pegs, maxLength: pegs })
    .map((all) => all.map(digitOf).join(""));

export const everySecret = (board: Board): Code[] =>
  range(board.pegs)
    .reduce(
      (codes) => codes.flatMap((code) => coloursOf(board).map((colour) => code + digitOf(colour))),
      [""],
    )
    .filter((code) => isSecret(board, code));

export const fitting = (board: Board, rows: Row[]): Code[] =>
  everySecret(board).filter((secret) =>
    rows.every(({ code, exact, misplaced }) => {
      const clue = score(secret, code);
      return clue.exact === exact && clue.misplaced === misplaced;
    }),
  );
