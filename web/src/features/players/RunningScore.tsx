import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { type Acquaintance, useAcquaintance } from "./acquaintances";
import "./players.css";

const text = textsOf("players");

function sentence({ won, lost, drawn }: Acquaintance["score"]): string {
  const standing = won > lost ? text.leading : won < lost ? text.trailing : text.level;
  // Word joiners keep the two figures on one line.
  return standing(`${number(won)}\u2060–\u2060${number(lost)}`) + (drawn ? `, ${text.draws(drawn)}` : "");
}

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
      {sentence(score)}
    </span>
  );
}
