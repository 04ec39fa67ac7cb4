import type { TargetedKeyboardEvent } from "preact";
import { digitOn } from "../../game/editor/keyboard";
import { range } from "../../rules/board";
import type { Clue } from "../../rules/clue";
import { textsOf } from "../../shared/i18n/texts";
import { Choice } from "../../shared/ui/Choice";
import { KeyPeg } from "../../shared/ui/KeyPegs";
import { useLook } from "../../shared/ui/look";

const text = textsOf("clueFields");

interface Props {
  pegs: number;
  clue: Clue;
  /** What the number under `misplaced` counts. */
  second?: "misplaced" | "found";
  onChange(clue: Clue): void;
  onEnter(): void;
}

/** A clue, entered by tapping or typing its two numbers. */
export function ClueFields({ pegs, clue, second = "misplaced", onChange, onEnter }: Props) {
  const bulls = useLook() === "bulls";
  const labels = {
    exact: bulls ? text.bulls : text.exact,
    misplaced: bulls && second === "misplaced" ? text.cows : text[second],
  };
  const onKey = (event: TargetedKeyboardEvent<HTMLElement>) => {
    const digit = digitOn(event);
    if (event.ctrlKey || event.metaKey || event.altKey || (digit === null && event.key !== "Enter")) return;
    // Anywhere else on the screen, a digit is a colour.
    event.stopPropagation();
    event.preventDefault();
    if (event.repeat) return;
    if (digit === null) return onEnter();
    const option = event.currentTarget.querySelectorAll("input")[digit];
    option?.focus();
    option?.click();
  };
  return (
    <div class="clue-fields">
      {(["exact", "misplaced"] as const).map((kind) => (
        <div onKeyDownCapture={onKey}>
          <span class="key-pegs">
            {kind === "misplaced" && second === "found" && <KeyPeg kind="exact" />}
            <KeyPeg kind={kind} />
          </span>
          <Choice
            label={labels[kind]}
            options={range(pegs + 1).map((amount) => [amount, amount])}
            value={clue[kind]}
            onChange={(amount) => onChange({ ...clue, [kind]: amount })}
          />
        </div>
      ))}
    </div>
  );
}
