import { useMemo } from "preact/hooks";
import { coloursAt, unpack } from "../../../deduction/codesLeft";
import { counting } from "../../../deduction/counting";
import { type Board, coloursOf, range } from "../../../rules/board";
import { digitOf, type Row } from "../../../rules/clue";
import { number } from "../../../shared/i18n/format";
import { textsOf } from "../../../shared/i18n/texts";
import { codeName, useLook } from "../../../shared/ui/look";
import { Peg, Pegs } from "../../../shared/ui/Peg";

const listText = textsOf("codeList");
const text = textsOf("reveal");

const FEW = 18;

/** For each slot, the colours that some code still has there. */
function ColoursLeft({ board, codes }: { board: Board; codes: number[] }) {
  const look = useLook();
  return (
    <>
      <p class="soft">{text.coloursLeft}</p>
      <ol class="colours-left" style={{ "--colours": board.colours }}>
        {range(board.pegs).map((slot) => {
          const left = coloursAt(slot, board, codes);
          return (
            <li>
              <span class="soft">{text.slot(slot + 1)}</span>
              <span class="pegs" role="img" aria-label={codeName(look, left.map(digitOf).join(""))}>
                {coloursOf(board).map((colour) =>
                  left.includes(colour) ? <Peg colour={colour} /> : <span class="ruled-out" />,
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
  const left = useMemo(() => counting(board, rows), [rows.map(({ code }) => code).join()]).value;
  const codes = left?.codes ?? [];
  return (
    <div class="codes-left">
      <div aria-live="polite" aria-atomic="true">
        <p class="codes-left-step">
          {left
            ? (cracked ? text.lastRow : text.afterRow)(rows.length, left.counts.at(-2) ?? 0)
            : listText.counting}
        </p>
        <p class="codes-left-count" hidden={!left}>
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
              <Pegs code={unpack(code)} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
