import { useRowEditor } from "../../game/board/savedDraft";
import { openServerGame } from "../../game/referees/openServerGame";
import { useServerReferee } from "../../game/referees/useServerReferee";
import { ServerGame } from "../../game/screens/ServerGame";
import { MODES, type ModeWith } from "../../rules/modes";
import { modeNames } from "../../shared/i18n/words";

type PlainMode = ModeWith<{ kind: "single"; referee: "server"; choice: "none" }>;

/** A mode of the server's that needs nothing beyond its row in the table of modes. */
export function PlainGame({ mode }: { mode: PlainMode }) {
  const { rules, palette } = MODES[mode];
  const referee = useServerReferee(mode, rules, () => openServerGame({ mode }));
  const editor = useRowEditor(referee, palette);
  return <ServerGame referee={referee} editor={editor} palette={palette} title={modeNames[mode]} />;
}
