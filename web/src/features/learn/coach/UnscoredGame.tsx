import { Board } from "../../../game/board/Board";
import { type UnscoredProps, useUnscoredBoard } from "../../../game/screens/useUnscoredBoard";
import { setting } from "../../../shared/preferences/settings";
import { CoachSwitch } from "./optional";
import { useCoach } from "./useCoach";

/** Nothing is at stake in it, so the coach may help. */
export function UnscoredGame(props: UnscoredProps) {
  const board = useUnscoredBoard(props);
  const coaching = useCoach(board.referee, board.editor, setting("coach"), props.known);
  return <Board {...board} Menu={board.Menu ?? CoachSwitch} {...coaching} />;
}
