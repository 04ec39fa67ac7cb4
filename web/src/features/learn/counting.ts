import { type ReadonlySignal, signal } from "@preact/signals";
import { type Board, coloursOf, secretCount } from "../../rules/board";
import { type Code, digitOf, type Row } from "../../rules/clue";
import { gather, type Left, nothingLeft } from "./codesLeft";

const COUNTED_AT_ONCE = 8 ** 5;
/** A slice leaves this many pegs open: 10,000 codes at most. */
const OPEN_PEGS = 4;
const TURN_MILLISECONDS = 6;

const startsAfter = (board: Board, known: Code): Code[] =>
  board.pegs - known.length <= OPEN_PEGS
    ? [known]
    : coloursOf(board).flatMap((colour) => startsAfter(board, known + digitOf(colour)));

/** What the rows leave: at once, or on a large board a little later, so that no tap waits for the count. */
export function counting(board: Board, rows: Row[], known: Code = ""): ReadonlySignal<Left | undefined> {
  const left = nothingLeft(rows);
  if (secretCount(board) <= COUNTED_AT_ONCE) return signal(gather(board, rows, known, left));
  const counted = signal<Left>();
  const starts = startsAfter(board, known).reverse();
  const turn = () => {
    const until = performance.now() + TURN_MILLISECONDS;
    do gather(board, rows, starts.pop() as Code, left);
    while (starts.length && performance.now() < until);
    if (starts.length) setTimeout(turn);
    else counted.value = left;
  };
  setTimeout(turn);
  return counted;
}
