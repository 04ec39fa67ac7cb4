import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../game/board/Board";
import { useServerExtras } from "../../game/board/extras";
import { useRowEditor } from "../../game/board/savedDraft";
import type { Editor } from "../../game/editor/editor";
import { BrowserReferee, newGame } from "../../game/referees/browserReferee";
import { isAway } from "../../game/referees/referee";
import { UNRANKED_BOARD } from "../../game/referees/savedBrowserGames";
import type { ServerReferee } from "../../game/referees/serverReferee";
import { MODES } from "../../rules/modes";
import { winPoints } from "../../rules/points";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames } from "../../shared/i18n/words";
import { isWaiting, keepToSync } from "../offline/offlineGames";

const boardText = textsOf("board");
const text = textsOf("offline");

const { rules, palette } = MODES.solo;

export const unrankedReferee = () => new BrowserReferee(UNRANKED_BOARD, () => newGame(rules), keepToSync);

interface Props {
  /** The server's game, which waits and keeps trying to reach it. */
  ranked: ServerReferee;
  rankedEditor: Editor;
  onLeave(): void;
}

export function UnrankedSolo({ ranked, rankedEditor, onLeave }: Props) {
  const { SignedOut } = useServerExtras();
  const referee = useMemo(unrankedReferee, []);
  const editor = useRowEditor(referee, palette);
  const { view } = referee;
  const online = ranked.answer.value !== null && ranked.contact === "inTouch";
  const away = isAway(ranked);
  const playing = view.status === "playing";
  const untouched = playing && view.rows.length === 0 && !editor.begun;

  // Moves made while the server was still being tried belong to no game yet, so this one takes them.
  useLayoutEffect(() => {
    if (ranked.view.id || !playing || view.rows.length > 0) return;
    const guess = ranked.withdraw();
    if (guess) referee.guess(guess);
    if (guess || !editor.begun) editor.takeRowFrom(rankedEditor);
  }, []);

  useEffect(() => {
    if (online && untouched) onLeave();
  }, [online]);

  const points = view.status === "won" ? winPoints(rules, view.rows.length) : 0;
  const ending = {
    points,
    note: <p class="soft small">{isWaiting(view.id) ? text.counts : text.counted}</p>,
    next: away ? undefined : (
      <button type="button" class="button primary" onClick={onLeave}>
        {boardText.playAgain}
      </button>
    ),
  };
  return (
    <Board
      referee={referee}
      editor={editor}
      palette={palette}
      title={modeNames.solo}
      subtitle={text.unranked}
      giveUpDetail={boardText.giveUpLoses}
      ending={ending}
    >
      <SignedOut />
      {playing && online && (
        <p>
          <button type="button" class="link-button small" onClick={onLeave}>
            {text.backToRanked}
          </button>
        </p>
      )}
      {playing && away && view.rows.length <= 1 && (
        <p class="soft small" role="alert">
          {text.why} {ranked.view.rows.length > 0 && text.rankedWaits}
        </p>
      )}
    </Board>
  );
}
