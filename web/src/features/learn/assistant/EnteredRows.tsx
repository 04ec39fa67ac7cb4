import { Pencil, Trash2 } from "lucide";
import type { Row } from "../../../rules/clue";
import { textsOf } from "../../../shared/i18n/texts";
import { ClueInWords } from "../../../shared/ui/ClueInWords";
import { Icon } from "../../../shared/ui/Icon";
import { KeyPegs } from "../../../shared/ui/KeyPegs";
import { Pegs } from "../../../shared/ui/Peg";
import type { Box } from "./box";

const text = textsOf("assistant");

interface Props {
  rows: Row[];
  second: Box["second"];
  /** Counted from 1, as are the rows given to the two handlers. */
  marked: number[];
  editing: number | null;
  onEdit(row: number): void;
  onRemove(row: number): void;
}

export function EnteredRows({ rows, second, marked, editing, onEdit, onRemove }: Props) {
  const pegs = Math.max(...rows.map((row) => row.code.length));
  return (
    <div class="given-rows entered-rows" style={{ "--pegs": pegs }}>
      <ol class="played-rows" aria-label={text.rows}>
        {rows.map((row, index) => {
          const place = index + 1;
          return (
            <li
              class={marked.includes(place) ? "row marked" : "row"}
              aria-current={place === editing || undefined}
            >
              <span class="row-number">{place}</span>
              <Pegs code={row.code} />
              {second === "found" ? (
                <span class="typed-clue">{text.typedClue(row.exact, row.exact + row.misplaced)}</span>
              ) : (
                <>
                  <KeyPegs clue={row} pegs={row.code.length} />
                  <ClueInWords clue={row} />
                </>
              )}
              <button
                type="button"
                class="icon-button"
                aria-label={text.edit(place)}
                onClick={() => onEdit(place)}
              >
                <Icon of={Pencil} size={18} />
              </button>
              <button
                type="button"
                class="icon-button"
                aria-label={text.remove(place)}
                onClick={() => onRemove(place)}
              >
                <Icon of={Trash2} size={18} />
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
