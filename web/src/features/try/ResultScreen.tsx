import { useRef } from "preact/hooks";
import { PlayedRows } from "../../game/board/PlayedRows";
import { type Game, rowsOf, statusOf } from "../../rules/game";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { DeadEnd } from "../../shared/shell/DeadEnd";
import { place, type RouteProps } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { ClueInWords } from "../../shared/ui/ClueInWords";
import { KeyPegs } from "../../shared/ui/KeyPegs";
import { BoardLook, lookOf } from "../../shared/ui/look";
import { HiddenPegs, Pegs } from "../../shared/ui/Peg";
import { reviewLink } from "../learn/review/reviewLink";
import { finishedGame, isKnown, noteAsKnown } from "./knownCodes";
import { tidyToken } from "./link";
import { readResult } from "./resultLink";
import "./result.css";

const boardText = textsOf("board");
const text = textsOf("tryMyCode");

/** Clues without their colours say nothing of the code. */
function CluesAlone({ game }: { game: Game }) {
  const { pegs } = game.rules;
  return (
    <ol class="played-rows" aria-label={boardText.guesses}>
      {rowsOf(game).map((row, index) => (
        <li class="row">
          <span class="row-number">{index + 1}</span>
          <HiddenPegs pegs={pegs} />
          <KeyPegs clue={row} pegs={pegs} />
          <ClueInWords clue={row} />
        </li>
      ))}
    </ol>
  );
}

function OwnResult({ token, theirs }: { token: string; theirs: Game }) {
  const own = finishedGame(token);
  // Whoever sent this result has no need to be compared with it.
  if (!own || own.guesses.join() === theirs.guesses.join()) return null;
  return <p>{statusOf(own) === "won" ? text.youCracked(words.tries(own.guesses.length)) : text.youMissed}</p>;
}

function Result({ token, game }: { token: string; game: Game }) {
  const headline = useRef<HTMLHeadingElement>(null);
  const known = isKnown(token);
  const played = game.guesses.length > 0;
  const reveal = () => {
    noteAsKnown(token);
    headline.current?.focus();
  };
  return (
    <div class="columns sent-result" style={{ "--pegs": game.rules.pegs }}>
      <div class="stack">
        <section class="hero">
          <h2 ref={headline} tabIndex={-1}>
            {statusOf(game) === "won" ? boardText.won(game.guesses.length) : text.notCracked}
          </h2>
          {known ? (
            <p class="secret">
              <span class="soft small">{boardText.secretWas} </span>
              <Pegs code={game.secret} />
            </p>
          ) : (
            <p class="soft">{text.spoiler}</p>
          )}
          <OwnResult token={token} theirs={game} />
        </section>
        {known ? (
          <>
            <a class="button primary" href="/try">
              {text.answer}
            </a>
            {played && (
              <a class="button" href={reviewLink(game, "vivid")}>
                {boardText.review}
              </a>
            )}
          </>
        ) : (
          <>
            <a class="button primary" href={`/try/${token}`}>
              {text.playFirst}
            </a>
            <button type="button" class="button" onClick={reveal}>
              {text.reveal}
            </button>
          </>
        )}
      </div>
      <div class="sent-rows">
        {!played && <p>{text.noRows}</p>}
        {played &&
          (known ? <PlayedRows rows={rowsOf(game)} label={boardText.guesses} /> : <CluesAlone game={game} />)}
      </div>
    </div>
  );
}

/** A game that was sent back. Others in the chat may open it too, so its colours wait for those who know the code. */
export default function ResultScreen({ parameter }: RouteProps) {
  const token = tidyToken(place.value.path.split("/")[2] ?? "");
  const game = readResult(token, parameter);
  if (!game) return <DeadEnd title={text.damaged} detail={text.damagedDetail} />;
  return (
    <Screen title={text.friendsGame} subtitle={words.board(game.rules)} back="/">
      <BoardLook.Provider value={lookOf(game.rules)}>
        <Result token={token} game={game} />
      </BoardLook.Provider>
    </Screen>
  );
}
