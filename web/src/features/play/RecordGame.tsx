import { Board } from "../../game/board/Board";
import { useRowEditor } from "../../game/board/savedDraft";
import { type BrowserReferee, newGame, useBrowserReferee } from "../../game/referees/browserReferee";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { changeSetting, setting } from "../../shared/preferences/settings";
import { announce } from "../../shared/ui/messages";
import { Switch } from "../../shared/ui/Switch";
import { CoachSwitch, NoRecordLine, useWasCoached } from "../learn/coach/optional";
import { useCoach } from "../learn/coach/useCoach";
import { type BrowserRecordMode, chosenRepeats, hasSwitch, type SwitchedMode } from "../records/records";
import { Clock, recordFigures, useRecord } from "../records/useRecord";

const text = textsOf("play");

function RepeatsSwitch({
  mode,
  referee,
  help,
}: {
  mode: SwitchedMode;
  referee: BrowserReferee;
  help?: string;
}) {
  const repeats = setting(`${mode}Repeats`);
  const change = (wanted: boolean) => {
    changeSetting(`${mode}Repeats`, wanted);
    if (referee.view.rows.length === 0) referee.redeal();
    else if (wanted !== referee.view.rules.repeats) announce(text.repeatsLater);
  };
  const waits = referee.view.status === "playing" && repeats !== referee.view.rules.repeats;
  return (
    <Switch label={words.repeats} help={waits ? text.repeatsLater : help} value={repeats} onChange={change} />
  );
}

export function RecordGame({ mode }: { mode: BrowserRecordMode }) {
  const { rules, palette } = MODES[mode];
  const referee = useBrowserReferee(mode, () => newGame({ ...rules, repeats: chosenRepeats(mode) }));
  const editor = useRowEditor(referee, palette);
  const coaching = useCoach(referee, editor, setting("coach"));
  const coached = useWasCoached(referee, editor);
  useRecord(mode, referee, editor, !coached);
  const { rows, status } = referee.view;
  return (
    <Board
      referee={referee}
      editor={editor}
      palette={palette}
      title={modeNames[mode]}
      tools={<Clock referee={referee} />}
      Menu={() => (
        <>
          {hasSwitch(mode) && <RepeatsSwitch mode={mode} referee={referee} help={text.repeatsHelp} />}
          <CoachSwitch />
        </>
      )}
      ending={coached ? { note: <NoRecordLine /> } : { figures: recordFigures(mode, referee) }}
      {...coaching}
    >
      {status === "playing" && rows.length === 0 && hasSwitch(mode) && (
        <RepeatsSwitch mode={mode} referee={referee} />
      )}
    </Board>
  );
}
