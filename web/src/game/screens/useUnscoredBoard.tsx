import { RotateCcw } from "lucide";
import { useMemo } from "preact/hooks";
import type { Code } from "../../rules/clue";
import type { Game } from "../../rules/game";
import { textsOf } from "../../shared/i18n/texts";
import { closeDialog } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import type { BoardProps } from "../board/Board";
import { useRowEditor } from "../board/savedDraft";
import { useArrival } from "../referees/arrival";
import { BrowserReferee } from "../referees/browserReferee";
import { Hints } from "./Hints";
import { continues, copyFromSharedBoard, keepBoard } from "./unscoredGames";

const boardText = textsOf("board");
const text = textsOf("play");

export interface UnscoredProps extends Omit<BoardProps, "referee" | "editor"> {
  /** Names this very game in storage. */
  name: string;
  /** Where the first release kept it. */
  earlierName?: string;
  /** Where play starts. */
  game: Game;
  /** Set where the links that lead here offer a fresh start. */
  linksRestart?: boolean;
  /** The start of the secret, as hints had given it. */
  known?: Code;
}

/** A given secret, played for nothing. It has a board of its own, where it stays until it is played again. */
export function useUnscoredBoard({
  name,
  earlierName,
  game,
  linksRestart,
  known = "",
  ending,
  ...board
}: UnscoredProps): BoardProps {
  const arrival = useArrival();
  const referee = useMemo(() => {
    keepBoard(name);
    if (earlierName) copyFromSharedBoard(name, earlierName, game);
    const opened = new BrowserReferee(name, () => game);
    if (!continues(opened.game, game) || (linksRestart && arrival === "link")) opened.restart();
    return opened;
  }, [name, game]);
  const editor = useRowEditor(referee, board.palette);
  const playing = referee.view.status === "playing";
  const playAgain = () => {
    closeDialog();
    referee.restart();
  };
  const PlayAgain = () => (
    <button type="button" onClick={playAgain}>
      <Icon of={RotateCcw} size={20} />
      {boardText.playAgain}
    </button>
  );
  const note = <p class="eyebrow">{text.unscored}</p>;
  return {
    ...board,
    referee,
    editor,
    Menu: playing ? undefined : PlayAgain,
    ending: { note, ...ending },
    children: playing && <Hints known={known} editor={editor} />,
  };
}
