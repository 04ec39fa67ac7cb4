// Custom as the browser referees it, for no points.
import { useState } from "preact/hooks";
import { Board } from "../../game/board/Board";
import { useRowEditor } from "../../game/board/savedDraft";
import { newGame, useBrowserReferee } from "../../game/referees/browserReferee";
import { openGame, savedGame } from "../../game/referees/savedBrowserGames";
import { RulesFields } from "../../game/setup/RulesFields";
import { boardKey, secretCount } from "../../rules/board";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { setting } from "../../shared/preferences/settings";
import { Screen } from "../../shared/shell/Screen";
import { confirm } from "../../shared/ui/dialogs";
import { CoachSwitch } from "../learn/coach/optional";
import { useCoach } from "../learn/coach/useCoach";
import { ChangeRules, chosenRules, openBoard } from "./chosenRules";

const text = textsOf("setup");

export function UnscoredCustomScreen() {
  const [rules, setRules] = useState(chosenRules().value);
  const possible = secretCount(rules) > 0;
  const start = async () => {
    if (!possible) return;
    const open = openGame("custom");
    const resumes =
      open && boardKey(open.rules) === boardKey(rules) && open.rules.attempts === rules.attempts;
    if (!resumes) {
      if (open?.guesses.length && !(await confirm(text.open, words.board(open.rules), text.giveUpAndStart)))
        return;
      chosenRules().value = rules;
      savedGame("custom").value = null;
    }
    openBoard();
  };
  return (
    <Screen title={modeNames.custom} back="/">
      <div class="card stack">
        <RulesFields rules={rules} onChange={setRules} />
      </div>
      <button type="button" class="button primary" aria-disabled={!possible} onClick={start}>
        {words.play}
      </button>
    </Screen>
  );
}

export function UnscoredCustomGame() {
  const { palette } = MODES.custom;
  const referee = useBrowserReferee("custom", () => newGame(chosenRules().value));
  const editor = useRowEditor(referee, palette);
  const coaching = useCoach(referee, editor, setting("coach"));
  const Menu = () => (
    <>
      <ChangeRules />
      <CoachSwitch />
    </>
  );
  return (
    <Board
      referee={referee}
      editor={editor}
      palette={palette}
      title={modeNames.custom}
      Menu={Menu}
      {...coaching}
    />
  );
}
