import { problemText } from "../../shared/api/problems";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { Board, type BoardProps } from "../board/Board";
import { useServerExtras } from "../board/extras";
import type { ServerReferee } from "../referees/serverReferee";

const boardText = textsOf("board");
const text = textsOf("play");

/** A board that the server referees, or the reason why the server won't open it. */
export function ServerGame({ children, ...board }: BoardProps & { referee: ServerReferee }) {
  const { referee } = board;
  const { problem } = referee;
  const { SignedOut, PassNeeded } = useServerExtras();
  if (!problem)
    return (
      <Board giveUpDetail={boardText.giveUpLoses} {...board}>
        <SignedOut />
        {children}
      </Board>
    );
  if (problem.code === "pass_required")
    return <PassNeeded title={board.title} onUnlocked={referee.restart} />;
  const gone = problem.code === "game_gone";
  return (
    <Screen title={board.title} titleIsName={board.titleIsName} back="/">
      <div class="card stack">
        <h2>{text.cannotOpen}</h2>
        <p role="alert">{gone ? text.gone : problemText(problem)}</p>
        <button type="button" class="button primary" onClick={referee.restart}>
          {gone ? words.play : words.retry}
        </button>
      </div>
    </Screen>
  );
}
