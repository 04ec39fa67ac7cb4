import { useMemo } from "preact/hooks";
import { type Board, coloursOf, range } from "../../../rules/board";
import type { Code, Row } from "../../../rules/clue";
import { number } from "../../../shared/i18n/format";
import { textsOf } from "../../../shared/i18n/texts";
import { codeName } from "../../../shared/i18n/words";
import { Peg, Pegs } from "../../../shared/ui/Peg";
import { usePalette } from "../../../shared/ui/palette";
import { codesLeft, countsLeft, unpack } from "../../learn/codesLeft";

const text = textsOf("reveal");

const FEW = 18;

/** For each slot, the colours that some code still has there. */
function ColoursLeft({ board, codes }: { board: Board; codes: Code[] }) {
  const palette = usePalette();
  return (
    <>
      <p class="soft">{text.coloursLeft}</p>
      <ol class="colours-left" style={{ "--colours": board.colours }}>
        {range(board.pegs).map((slot) => {
          const left = new Set(codes.map((code) => Number(code[slot])));
          return (
            <li>
              <span class="soft">{text.slot(slot + 1)}</span>
              <span class="pegs" role="img" aria-label={codeName(palette, [...left].sort().join(""))}>
                {coloursOf(board).map((colour) =>
                  left.has(colour) ? <Peg colour={colour} /> : <span class="ruled-out" />,
                )}
              </span>
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** What the last of `rows` left possible. */
export function CodesLeft({ board, rows, cracked }: { board: Board; rows: Row[]; cracked: boolean }) {
  const { before, codes } = useMemo(
    () => ({
      before: countsLeft(board, rows).at(-2) ?? 0,
      codes: codesLeft(board, rows).map(unpack),
    }),
    [rows.map(({ code }) => code).join()],
  );
  return (
    <div class="codes-left">
      <div aria-live="polite" aria-atomic="true">
        <p class="codes-left-step">{(cracked ? text.lastRow : text.afterRow)(rows.length, before)}</p>
        <p class="codes-left-count">
          {cracked ? (
            <strong>{text.cracked}</strong>
          ) : (
            <>
              <strong>{number(codes.length)}</strong> {text.codesLeft(codes.length)}
            </>
          )}
        </p>
      </div>
      {codes.length > FEW ? (
        <ColoursLeft board={board} codes={codes} />
      ) : (
        <ul
          class="few-codes"
          style={{ "--across": Math.ceil(Math.sqrt(codes.length / 2.5)) }}
          aria-label={text.theCodesLeft}
        >
          {codes.map((code) => (
            <li key={code}>
              <Pegs code={code} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
