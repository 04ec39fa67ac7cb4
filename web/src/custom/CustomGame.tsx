import { SlidersHorizontal } from "lucide-preact";
import { useRowEditor } from "../board/savedDraft";
import { useServerReferee } from "../board/useServerReferee";
import { modeNames } from "../i18n/words";
import { ServerGame } from "../play/ServerGame";
import { MODES } from "../rules/modes";
import { chosenRules, findOpenCustomGame, startCustomGame } from "./customGames";
import { text } from "./texts";

const openCustom = async () => (await findOpenCustomGame()) ?? startCustomGame(chosenRules().value);

function ChangeRules() {
  return (
    <a href="/custom">
      <SlidersHorizontal size={20} />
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
