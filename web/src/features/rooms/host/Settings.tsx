import { useId, useState } from "preact/hooks";
import { RulesFields } from "../../../game/setup/RulesFields";
import { range } from "../../../rules/board";
import { api, call } from "../../../shared/api/client";
import { Field } from "../../../shared/forms/Field";
import { Form, type Values } from "../../../shared/forms/Form";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { closeDialog, openDialog } from "../../../shared/ui/dialogs";
import { Switch } from "../../../shared/ui/Switch";
import { rememberedName } from "../rememberedName";
import { ownSeat, withCode } from "../room";
import { change, hosted } from "./hosted";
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

function Settings() {
  const { room } = hosted();
  const { rules, rounds, seconds, shows_ranking, host_plays } = room;
  const [draft, setDraft] = useState({ rules, rounds, seconds, shows_ranking, host_plays });
  const bound = <K extends keyof typeof draft>(name: K) => ({
    value: draft[name],
    onChange: (value: (typeof draft)[K]) => setDraft({ ...draft, [name]: value }),
  });
  // A program may have made the room with any number of seconds.
  const clocks = [...new Set([...CLOCKS, seconds ?? 30])].sort((one, other) => one - other);
  const save = async ({ name }: Values) => {
    await change(
      call(api.PATCH("/api/v1/rooms/{code}", { ...withCode(room.code), body: { ...draft, name } })),
    );
    closeDialog();
  };
  return (
    <Form submit={text.save} work={save} problems={hostProblems}>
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
          {draft.host_plays && (
            <Field
              name="name"
              label={text.ownName}
              initial={ownSeat(room)?.name ?? rememberedName.value}
              capitals="words"
            />
          )}
        </div>
        <div class="stack">
          <RulesFields rules={draft.rules} onChange={bound("rules").onChange} />
        </div>
      </div>
    </Form>
  );
}

export const openSettings = (): void => openDialog(words.settings, Settings);
