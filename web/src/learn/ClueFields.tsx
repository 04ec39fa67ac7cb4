import { translate } from "../i18n/translate";
import { range } from "../rules/board";
import type { Clue } from "../rules/clue";
import { Choice } from "../ui/Choice";
import { KeyPeg } from "../ui/KeyPegs";

const text = translate(
  { exact: "Exact", misplaced: "Misplaced" },
  { exact: "Bien placés", misplaced: "Mal placés" },
);

interface Props {
  pegs: number;
  clue: Clue;
  onChange(clue: Clue): void;
}

/** A clue, entered by tapping its two numbers. */
export function ClueFields({ pegs, clue, onChange }: Props) {
  return (
    <div class="clue-fields">
      {(["exact", "misplaced"] as const).map((kind) => (
        <div>
          <span class="key-pegs">
            <KeyPeg kind={kind} />
          </span>
          <Choice
            label={text[kind]}
            options={range(pegs + 1).map((amount) => [amount, amount])}
            value={clue[kind]}
            onChange={(amount) => onChange({ ...clue, [kind]: amount })}
          />
        </div>
      ))}
    </div>
  );
}
