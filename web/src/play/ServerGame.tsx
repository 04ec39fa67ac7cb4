import { problemText } from "../api/problems";
import { Screen } from "../app/Screen";
import { SignedOut } from "../app/SignedOut";
import { Board, type BoardProps } from "../board/Board";
import type { GameView } from "../board/referee";
import type { ServerReferee } from "../board/serverReferee";
import { text as boardText } from "../board/texts";
import { number } from "../i18n/format";
import { words } from "../i18n/words";
import { PassNeeded } from "../pass/PassGate";
import { difficulty, MULTIPLIERS, triesLeft } from "../rules/points";
import { text } from "./texts";

/** The points of a win, and the sum that gives them. */
export function PointsLine({ view: { points, rules, rows } }: { view: GameView }) {
  if (!points) return null;
  return (
    <p>
      <strong>+{words.points(points)}</strong>{" "}
      <span class="soft small">
        {text.sum(triesLeft(rules, rows.length), number(MULTIPLIERS[difficulty(rules)] / 100))}
      </span>
    </p>
  );
}

/** A board that the server referees, or the reason why the server won't open it. */
export function ServerGame({ ending, children, ...board }: BoardProps & { referee: ServerReferee }) {
  const { referee } = board;
  const { problem } = referee;
  if (!problem)
    return (
      <Board
        giveUpDetail={boardText.giveUpLoses}
        {...board}
        ending={{ earned: <PointsLine view={referee.view} />, ...ending }}
      >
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
