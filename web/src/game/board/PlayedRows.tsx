import type { Code, Row } from "../../rules/clue";
import { textsOf } from "../../shared/i18n/texts";
import { ClueInWords } from "../../shared/ui/ClueInWords";
import { KeyPegs } from "../../shared/ui/KeyPegs";
import { Pegs } from "../../shared/ui/Peg";

const text = textsOf("board");

interface Props {
  rows: Row[];
  label: string;
  /** Rows to draw attention to, counted from 1. */
  marked?: number[];
  onCopy?(code: Code): void;
}

/** Rows and their clues. Inside a `.well`, they take the size that it has room for. */
export function PlayedRows({ rows, label, marked, onCopy }: Props) {
  return (
    <ol class="played-rows" aria-label={label}>
      {rows.map((row, index) => (
        <li
          class={`row ${marked?.includes(index + 1) ? "marked" : row.exact === row.code.length ? "winning" : ""}`}
        >
          <span class="row-number">{index + 1}</span>
          <Pegs code={row.code} />
          <KeyPegs clue={row} pegs={row.code.length} />
          <ClueInWords clue={row} />
          {onCopy && (
            <button
              type="button"
              class="copy-row"
              aria-label={text.copyRow(index + 1)}
              title={text.copyRow(index + 1)}
              onClick={() => onCopy(row.code)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
