import { useId } from "preact/hooks";
import { secretCount } from "../../rules/board";
import { MAX_ATTEMPTS, type Rules } from "../../rules/game";
import { difficulty, MULTIPLIERS, winPoints } from "../../rules/points";
import type { Preset } from "../../rules/presets";
import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { BoardFields } from "./BoardFields";
import "../../shared/ui/input.css";
import "./setup.css";

const difficultyNames = textsOf("difficultyNames");
const text = textsOf("setup");

interface Props {
  rules: Rules;
  onChange(rules: Rules): void;
}

const LEAST = { pegs: 3, colours: 4 };
/** The presets that are played. A lock is only ever solved. */
const ATTEMPTS: Partial<Record<Preset, number>> = {
  children: 10,
  standard: 10,
  blanks: 10,
  super: 12,
  "super-blanks": 12,
  giant: 15,
  "bulls-and-cows": 12,
};

/** The fields of any Custom rules, and the reason when they allow no secret. */
export function RulesFields({ rules, onChange }: Props) {
  const attemptsId = useId();
  return (
    <>
      <BoardFields
        board={rules}
        presets={Object.keys(ATTEMPTS) as Preset[]}
        least={LEAST}
        onChange={(board, preset) =>
          onChange({ ...board, attempts: (preset && ATTEMPTS[preset]) ?? rules.attempts })
        }
      />
      {secretCount(rules) === 0 && (
        <p class="warning" role="alert">
          {text.impossible(rules.pegs, rules.colours)}
        </p>
      )}
      <div>
        <div class="field-label beside">
          <label class="grow" for={attemptsId}>
            {text.attempts}
          </label>
          <span aria-hidden="true">{rules.attempts}</span>
        </div>
        <input
          id={attemptsId}
          class="slider"
          type="range"
          min={1}
          max={MAX_ATTEMPTS}
          value={rules.attempts ?? MAX_ATTEMPTS}
          onInput={(event) => onChange({ ...rules, attempts: event.currentTarget.valueAsNumber })}
        />
      </div>
    </>
  );
}

/** How hard some rules are, and what they pay. */
export function RulesSummary({ rules }: { rules: Rules }) {
  const level = difficulty(rules);
  const possible = secretCount(rules) > 0;
  const figures = [
    [text.secrets, number(secretCount(rules))],
    [text.multiplier, possible ? `× ${number(MULTIPLIERS[level] / 100)}` : "–"],
    [text.bestWin, possible ? `+${winPoints(rules, 1)}` : "–"],
  ];
  return (
    <div class="rules-summary" aria-live="polite">
      <h2>{possible ? difficultyNames[level] : text.noSecret}</h2>
      <dl>
        {figures.map(([name, figure]) => (
          <div>
            <dt class="soft small">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
