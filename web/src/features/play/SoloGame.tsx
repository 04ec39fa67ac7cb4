import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useRowEditor } from "../../game/board/savedDraft";
import { useArrival } from "../../game/referees/arrival";
import { openServerGame } from "../../game/referees/openServerGame";
import { isAway } from "../../game/referees/referee";
import type { ServerReferee } from "../../game/referees/serverReferee";
import { useServerReferee } from "../../game/referees/useServerReferee";
import { ServerGame } from "../../game/screens/ServerGame";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { UnrankedSolo, unrankedReferee } from "./UnrankedSolo";
import { resumesUnranked, unrankedHasEnded, unrankedRows, unrankedShown } from "./unranked";

const text = textsOf("offline");

/**
 * Whether the unranked game should take the board unasked. Once the player has waited there, or sent a row,
 * it does so only if it can take their moves with it.
 */
function useGivesWay({ contact, answer, unsent, view }: ServerReferee): boolean {
  const unsentAtFirst = useMemo(() => unsent, []);
  const engaged = useRef(false);
  engaged.current ||= contact === "slow" || unsent !== unsentAtFirst;
  return contact === "unreachable" && !answer.value && (!engaged.current || (!view.id && !unrankedRows()));
}

/** The server's Solo game; while the server can't be reached, that game waits and an unranked one opens. */
export function SoloGame() {
  const { rules, palette } = MODES.solo;
  const arrival = useArrival();
  const [unranked, setUnranked] = useState(() =>
    arrival === "link" ? resumesUnranked() : (unrankedShown.value ?? resumesUnranked()),
  );
  const referee = useServerReferee("solo", rules, () => openServerGame({ mode: "solo" }), {
    // Nobody has asked for a ranked game while an unranked one's result is on the board.
    paused: ({ view }) => unranked && unrankedHasEnded() && !view.id,
  });
  const editor = useRowEditor(referee, palette);
  const givesWay = useGivesWay(referee);
  const playUnranked = () => {
    if (unrankedHasEnded()) unrankedReferee().restart();
    setUnranked(true);
  };

  useLayoutEffect(() => {
    if (givesWay && !unranked) playUnranked();
  }, [givesWay]);
  useLayoutEffect(() => {
    unrankedShown.value = unranked;
  }, [unranked]);

  if (unranked) {
    const leave = () => {
      if (referee.view.status !== "playing") referee.restart();
      setUnranked(false);
    };
    return <UnrankedSolo ranked={referee} rankedEditor={editor} onLeave={leave} />;
  }
  const offered = referee.view.status === "playing" && (isAway(referee) || unrankedRows() > 0);
  return (
    <ServerGame referee={referee} editor={editor} palette={palette} title={modeNames.solo}>
      {offered && (
        <p>
          <button type="button" class="link-button small" onClick={playUnranked}>
            {unrankedRows() > 0 ? text.resumeUnranked : text.playUnranked}
          </button>
        </p>
      )}
    </ServerGame>
  );
}
