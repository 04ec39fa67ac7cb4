import { type Board, range } from "../../../rules/board";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { Choice } from "../../../shared/ui/Choice";
import { Switch } from "../../../shared/ui/Switch";

const customText = textsOf("setup");
const text = textsOf("assistant");

const fromTwoTo = (most: number) => range(most - 1).map((index): [number, number] => [index + 2, index + 2]);

export function BoardFields({ board, onChange }: { board: Board; onChange(board: Board): void }) {
  const bound = <K extends keyof Board>(name: K) => ({
    value: board[name],
    onChange: (value: Board[K]) => onChange({ ...board, [name]: value }),
  });
  return (
    <details class="card board-fields">
      <summary>
        <span class="unseen">{text.board}, </span>
        {words.board(board)}
      </summary>
      <div class="stack">
        <Choice label={customText.pegs} options={fromTwoTo(5)} {...bound("pegs")} />
        <Choice label={customText.colours} options={fromTwoTo(8)} {...bound("colours")} />
        <Switch label={words.repeats} help={customText.repeatsHelp} {...bound("repeats")} />
      </div>
    </details>
  );
}
