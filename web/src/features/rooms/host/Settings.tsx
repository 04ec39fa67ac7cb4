import { useId, useState } from "preact/hooks";
import { RulesFields } from "../../../game/setup/RulesFields";
import { range, secretCount } from "../../../rules/board";
import type { Rules } from "../../../rules/game";
import { problemText } from "../../../shared/api/problems";
import { useSavedChoice } from "../../../shared/api/useSavedChoice";
import { Field } from "../../../shared/forms/Field";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { closeDialog, dialogIsOpen, openDialog } from "../../../shared/ui/dialogs";
import { notify } from "../../../shared/ui/messages";
import { Switch } from "../../../shared/ui/Switch";
import { rememberedName } from "../rememberedName";
import { ownSeat } from "../room";
import { changeSettings, hosted } from "./hosted";
import { hostProblems } from "./hostProblems";

const text = textsOf("roomSettings");

const MOST_ROUNDS = 10;
const CLOCKS = [30, 45, 60, 90, 120, 180, 240, 300, 360, 420, 480, 540, 600];

interface MenuProps<T> {
  label: string;
  options: T[];
  caption(option: T): string;
  value: T;
  onChange(value: T): void;
}

function Menu<T>({ label, options, caption, value, onChange }: MenuProps<T>) {
  const id = useId();
  return (
    <div class="field grow">
      <label class="field-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] as T)}
      >
        {options.map((option) => (
          <option selected={option === value}>{caption(option)}</option>
        ))}
      </select>
    </div>
  );
}

/** Each change applies at once. */
function Settings() {
  const { room } = hosted();
  const { rules, rounds, seconds, shows_ranking, host_plays } = room;
  const saved = {
    rules,
    rounds,
    seconds,
    shows_ranking,
    host_plays,
    name: ownSeat(room)?.name ?? (rememberedName.value || undefined),
  };
  // Rules that allow no secret stay in the form, which says why, until they are mended.
  const [impossibleRules, setImpossibleRules] = useState<typeof rules>();
  const save = (settings: typeof saved) =>
    changeSettings(settings).catch((failure) => {
      if (!dialogIsOpen()) notify(problemText(failure, hostProblems));
      throw failure;
    });
  const { value: draft, onChange, error } = useSavedChoice(saved, save, hostProblems);
  const changeRules = (chosen: Rules) => {
    const wanted = { ...chosen, attempts: chosen.attempts ?? 0 };
    setImpossibleRules(secretCount(wanted) ? undefined : wanted);
    if (secretCount(wanted)) void onChange({ ...draft, rules: wanted });
  };
  const changeOwnName = (event: Event) =>
    onChange({ ...draft, name: (event.target as HTMLInputElement).value });
  const bound = <K extends keyof typeof draft>(name: K) => ({
    value: draft[name],
    onChange: (value: (typeof draft)[K]) => onChange({ ...draft, [name]: value }),
  });
  // A program may have made the room with any number of seconds.
  const clocks = [...new Set([...CLOCKS, seconds ?? 30])].sort((one, other) => one - other);
  return (
    <>
      <div class="room-settings">
        <div class="stack">
          <div class="beside">
            <Menu
              label={text.rounds}
              options={range(MOST_ROUNDS).map((index) => index + 1)}
              caption={String}
              {...bound("rounds")}
            />
            <Menu
              label={text.clock}
              options={[...clocks, null]}
              caption={(option) => (option ? text.clockOf(option) : text.noClock)}
              {...bound("seconds")}
            />
          </div>
          <Switch label={text.showsRanking} help={text.showsRankingHelp} {...bound("shows_ranking")} />
          <Switch label={text.hostPlays} help={text.hostPlaysHelp} {...bound("host_plays")} />
          {host_plays && (
            <div onChange={changeOwnName}>
              <Field name="name" label={text.ownName} initial={saved.name} capitals="words" />
            </div>
          )}
        </div>
        <div class="stack">
          <RulesFields rules={impossibleRules ?? draft.rules} onChange={changeRules} />
        </div>
      </div>
      {error}
      <button type="button" class="button primary" onClick={closeDialog}>
        {text.done}
      </button>
    </>
  );
}

export const openSettings = (): void => openDialog(words.settings, Settings);
