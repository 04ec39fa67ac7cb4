import { useRowEditor } from "../../game/board/savedDraft";
import { useServerReferee } from "../../game/referees/useServerReferee";
import { ServerGame } from "../../game/screens/ServerGame";
import { MODES } from "../../rules/modes";
import { modeNames } from "../../shared/i18n/words";
import { ChangeRules, chosenRules } from "./chosenRules";
import { findOpenCustomGame, startCustomGame } from "./customGames";

const openCustom = async () => (await findOpenCustomGame()) ?? startCustomGame(chosenRules().value);

export default function CustomGame() {
  const { palette } = MODES.custom;
  const referee = useServerReferee("custom", chosenRules().value, openCustom);
  const editor = useRowEditor(referee, palette);
  return (
    <ServerGame
      referee={referee}
      editor={editor}
      palette={palette}
      title={modeNames.custom}
      Menu={ChangeRules}
    />
  );
}
