import { useLayoutEffect, useState } from "preact/hooks";
import { api, callAsPlayer } from "../api/client";
import { useRowEditor } from "../board/savedDraft";
import { useServerReferee } from "../board/serverReferee";
import { modeNames } from "../i18n/words";
import { text } from "../offline/texts";
import { UnrankedSolo, unrankedRows } from "../offline/UnrankedSolo";
import { MODES } from "../rules/modes";
import { ServerGame } from "./ServerGame";

const openSolo = () => callAsPlayer(() => api.POST("/api/v1/games", { body: { mode: "solo" } }));

/** The server's Solo game; while the server can't be reached, that game waits and an unranked one opens. */
export function SoloGame() {
  const { rules, palette } = MODES.solo;
  const referee = useServerReferee("solo", rules, openSolo);
  const editor = useRowEditor(referee, palette);
  const [unranked, setUnranked] = useState(
    () => unrankedRows() > 0 && !referee.view.rows.length && !referee.unsent,
  );
  const neverReached = referee.unreachable && !referee.answer.value;

  useLayoutEffect(() => {
    if (neverReached) setUnranked(true);
  }, [neverReached]);

  if (unranked)
    return <UnrankedSolo ranked={referee} rankedEditor={editor} onLeave={() => setUnranked(false)} />;
  const offered = referee.view.status === "playing" && (referee.unreachable || unrankedRows() > 0);
  return (
    <ServerGame referee={referee} editor={editor} palette={palette} title={modeNames.solo}>
      {offered && (
        <p>
          <button type="button" class="link-button small" onClick={() => setUnranked(true)}>
            {unrankedRows() > 0 ? text.resumeUnranked : text.playUnranked}
          </button>
        </p>
      )}
    </ServerGame>
  );
}
