import { textsOf } from "../../shared/i18n/texts";
import { useAcquaintance } from "./acquaintances";
import { scoreSentence } from "./score";
import "./players.css";

const text = textsOf("players");

interface Props {
  handle: string;
  /** Changes when the score may have. */
  version?: unknown;
}

/** The viewer's score against a player, in duels and races; nothing until they have finished one. */
export function RunningScore({ handle, version }: Props) {
  const score = useAcquaintance(handle, version)?.score;
  if (!score || !(score.won + score.lost + score.drawn)) return null;
  return (
    <span class="running-score small" title={text.runningScore}>
      <span class="unseen">{text.runningScore}. </span>
      {scoreSentence(score)}
    </span>
  );
}
