import { SlidersHorizontal } from "lucide";
import { useRowEditor } from "../../game/board/savedDraft";
import { useServerReferee } from "../../game/referees/useServerReferee";
import { ServerGame } from "../../game/screens/ServerGame";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { Icon } from "../../shared/ui/Icon";
import { chosenRules, findOpenCustomGame, startCustomGame } from "./customGames";

const text = textsOf("setup");

const openCustom = async () => (await findOpenCustomGame()) ?? startCustomGame(chosenRules().value);

function ChangeRules() {
  return (
    <a href="/custom?from=board">
      <Icon of={SlidersHorizontal} size={20} />
      {text.changeRules}
    </a>
  );
}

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
