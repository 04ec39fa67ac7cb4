import { effect } from "@preact/signals";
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
  const coachedGame = persisted(`coached.${referee.name}`, v.nullable(v.string()), null);
  // Apart from drawing, so that the first peg doesn't draw the whole screen again.
  useLayoutEffect(
    () =>
      effect(() => {
        const { id, rows, status } = referee.view;
        if (setting("coach") && status === "playing" && (rows.length > 0 || editor.begun))
          coachedGame.value = id;
      }),
    [referee, editor],
  );
  return coachedGame.value === referee.view.id;
}

export const NoRecordLine = () => <p class="eyebrow">{text.noRecord}</p>;
