import { type ReadonlySignal, signal } from "@preact/signals";
import { type Board, boardKey, coloursOf, range, secretCount } from "../rules/board";
import { type Code, digitOf, type Row } from "../rules/clue";
import { gather, type Left, nothingLeft, sieve } from "./codesLeft";

const COUNTED_AT_ONCE = 8 ** 5;
/** A slice has 10,000 codes at most: those that leave four pegs open. */
const [SLICE, OPEN_PEGS] = [10_000, 4];
const TURN_MILLISECONDS = 6;

type Slice = () => unknown;

/** A game only gains rows, so each count starts from the one before. */
let latest = { question: "none", rows: 0, left: nothingLeft([]) };

const questionOf = (board: Board, rows: Row[], known: Code) =>
  [boardKey(board), known, ...rows.map(({ code, exact, misplaced }) => [code, exact, misplaced])].join(" ");

const startsAfter = (board: Board, known: Code): Code[] =>
  board.pegs - known.length <= OPEN_PEGS
    ? [known]
    : coloursOf(board).flatMap((colour) => startsAfter(board, known + digitOf(colour)));

/** The work that fills `left`, and how many codes it goes through. */
function slicesOf(board: Board, rows: Row[], known: Code, left: Left): [Slice[], number] {
  if (latest.question !== questionOf(board, rows.slice(0, latest.rows), known)) {
    const slices = startsAfter(board, known).map((start) => () => gather(board, rows, start, left));
    return [slices, secretCount(board)];
  }
  const { codes, counts } = latest.left;
  left.counts.splice(0, latest.rows, ...counts.slice(0, -1));
  const add = sieve(rows, left, latest.rows);
  const slice = (index: number) => () => {
    for (const code of codes.slice(index * SLICE, (index + 1) * SLICE)) add(code);
  };
  return [range(Math.ceil(codes.length / SLICE)).map(slice), codes.length];
}

/** What the rows leave: at once, or of very many codes a little later, so that no tap waits for the count. */
export function counting(board: Board, rows: Row[], known: Code = ""): ReadonlySignal<Left | undefined> {
  const [left, counted] = [nothingLeft(rows), signal<Left>()];
  const [slices, size] = slicesOf(board, rows, known, left);
  const turn = (milliseconds: number) => {
    const until = performance.now() + milliseconds;
    do slices.shift()?.();
    while (slices.length && performance.now() < until);
    if (slices.length) setTimeout(turn, 0, milliseconds);
    else {
      latest = { question: questionOf(board, rows, known), rows: rows.length, left };
      counted.value = left;
    }
  };
  if (size <= COUNTED_AT_ONCE) turn(Infinity);
  else setTimeout(turn, 0, TURN_MILLISECONDS);
  return counted;
}
