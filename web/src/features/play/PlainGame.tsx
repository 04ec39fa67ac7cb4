import { useRowEditor } from "../../game/board/savedDraft";
import { useServerReferee } from "../../game/referees/useServerReferee";
import { ServerGame } from "../../game/screens/ServerGame";
import { MODES, type ModeWith } from "../../rules/modes";
import { api, callAsPlayer } from "../../shared/api/client";
import { modeNames } from "../../shared/i18n/words";

type PlainMode = ModeWith<{ kind: "single"; referee: "server"; choice: "none" }>;

export const openPlainGame = (mode: PlainMode) =>
  callAsPlayer(() => api.POST("/api/v1/games", { body: { mode } }));

/** A mode of the server's that needs nothing beyond its row in the table of modes. */
export function PlainGame({ mode }: { mode: PlainMode }) {
  const { rules, palette } = MODES[mode];
  const referee = useServerReferee(mode, rules, () => openPlainGame(mode));
  const editor = useRowEditor(referee, palette);
  return <ServerGame referee={referee} editor={editor} palette={palette} title={modeNames[mode]} />;
}
