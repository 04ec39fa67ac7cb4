import { useMemo } from "preact/hooks";
import { Board, type BoardProps } from "../board/Board";
import { BrowserReferee } from "../board/browserReferee";
import { useRowEditor } from "../board/savedDraft";
import type { Game } from "../rules/game";
import { text } from "./texts";

interface Props extends Omit<BoardProps, "referee" | "editor"> {
  /** Names the board in storage. */
  name: string;
  /** Where play starts. */
  game: Game;
}

function continues(saved: Game, start: Game): boolean {
  const sameRules = (["pegs", "colours", "attempts", "repeats"] as const).every(
    (rule) => saved.rules[rule] === start.rules[rule],
  );
  return (
    sameRules &&
    saved.secret === start.secret &&
    start.guesses.every((code, row) => saved.guesses[row] === code)
  );
}

/** A given secret, played for nothing. It resumes after a reload, and replaces the board's other game. */
export function UnscoredGame({ name, game, ending, ...board }: Props) {
  const referee = useMemo(() => {
    const opened = new BrowserReferee(name, () => game);
    if (!continues(opened.game, game)) opened.restart();
    return opened;
  }, [name, game]);
  const editor = useRowEditor(referee, board.palette);
  const earned = <p class="eyebrow">{text.unscored}</p>;
  return <Board {...board} referee={referee} editor={editor} ending={{ earned, ...ending }} />;
}
