import { api, callAsPlayer } from "../api/client";
import { useRowEditor } from "../board/savedDraft";
import { useServerReferee } from "../board/serverReferee";
import { modeNames } from "../i18n/words";
import { MODES } from "../rules/modes";
import { ServerGame } from "./ServerGame";

const openSolo = () => callAsPlayer(() => api.POST("/api/v1/games", { body: { mode: "solo" } }));

export function SoloGame() {
  const { rules, palette } = MODES.solo;
  const referee = useServerReferee("solo", rules, openSolo);
  const editor = useRowEditor(referee, palette);
  return <ServerGame referee={referee} editor={editor} palette={palette} title={modeNames.solo} />;
}
