import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import type { Editor } from "../../../game/editor/editor";
import type { Referee } from "../../../game/referees/referee";
import { textsOf } from "../../../shared/i18n/texts";
import { changeSetting, setting } from "../../../shared/preferences/settings";
import { persisted } from "../../../shared/storage/persisted";
import { Switch } from "../../../shared/ui/Switch";

const text = textsOf("coach");

export function CoachSwitch() {
  const change = (on: boolean) => changeSetting("coach", on);
  return <Switch label={text.coach} help={text.help} value={setting("coach")} onChange={change} />;
}

/** Whether the coach has been on at any time since this game's first peg. */
export function useWasCoached(referee: Referee, editor: Editor): boolean {
  const { id, rows, status } = referee.view;
  const coachedGame = persisted(`coached.${referee.name}`, v.nullable(v.string()), null);
  const begun = rows.length > 0 || editor.begun;
  const coachedNow = setting("coach") && status === "playing" && begun;
  useLayoutEffect(() => {
    if (coachedNow) coachedGame.value = id;
  }, [coachedNow, coachedGame, id]);
  return coachedGame.value === id;
}

export const NoRecordLine = () => <p class="eyebrow">{text.noRecord}</p>;
