import { useId } from "preact/hooks";
import { secretCount } from "../../rules/board";
import { MAX_ATTEMPTS, type Rules } from "../../rules/game";
import { difficulty, MULTIPLIERS, winPoints } from "../../rules/points";
import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { difficultyNames, words } from "../../shared/i18n/words";
import { Choice } from "../../shared/ui/Choice";
import { Switch } from "../../shared/ui/Switch";
import "./setup.css";

const text = textsOf("setup");

interface Props {
  rules: Rules;
  onChange(rules: Rules): void;
}

const counts = (...values: number[]): [number, number][] => values.map((value) => [value, value]);

/** The fields of any Custom rules, and the reason when they allow no secret. */
export function RulesFields({ rules, onChange }: Props) {
  const attemptsId = useId();
  const bound = <K extends keyof Rules>(name: K) => ({
    value: rules[name],
    onChange: (value: Rules[K]) => onChange({ ...rules, [name]: value }),
  });
  return (
    <>
      <Choice label={text.pegs} options={counts(4, 5)} {...bound("pegs")} />
      <Choice label={text.colours} options={counts(4, 5, 6, 7, 8)} {...bound("colours")} />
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
      <Switch label={words.repeats} help={text.repeatsHelp} {...bound("repeats")} />
      {secretCount(rules) === 0 && (
        <p class="warning" role="alert">
          {text.impossible(rules.pegs, rules.colours)}
        </p>
      )}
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
