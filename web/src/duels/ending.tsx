import type { EndingProps } from "../board/Ending";
import { number } from "../i18n/format";
import { words } from "../i18n/words";
import { text as playText } from "../play/texts";
import { difficulty, MULTIPLIERS, triesLeft } from "../rules/points";
import type { Duel } from "./duel";
import { dayAndTime, opponentName } from "./opponent";
import { text } from "./texts";

const DUEL_BONUS = 1.25;

function headline({ outcome, state, opponent_state, opponent_rows, game }: Duel): string | undefined {
  const [mine, theirs] = [game?.rows.length ?? 0, opponent_rows.length];
  if (!outcome) return undefined;
  if (state !== "cracked" || opponent_state !== "cracked") return text[outcome];
  if (outcome === "draw") return text.drawIn(words.tries(mine));
  return (outcome === "won" ? text.wonBy : text.lostBy)(words.tries(mine), theirs);
}

/** The points and the sum that gives them, why there are none, or what is still awaited. */
function Earned({ duel }: { duel: Duel }) {
  const { outcome, points, rules, game, deadline } = duel;
  const tries = game?.rows.length ?? 0;
  if (!outcome) {
    const stake = duel.state === "cracked" ? text.mustCrackIn(words.tries(tries)) : text.drawUnlessCracked;
    return (
      <p class="small">
        {text.awaiting(opponentName(duel), dayAndTime(deadline ?? ""))} <span class="soft">{stake}</span>
      </p>
    );
  }
  if (!points)
    return <p class="soft small">{outcome === "lost" ? text.noPointsForLoss : text.noPointsUncracked}</p>;
  const sum = playText.sum(triesLeft(rules, tries), number(MULTIPLIERS[difficulty(rules)] / 100));
  return (
    <p>
      <strong>+{words.points(points)}</strong>{" "}
      <span class="soft small duel-line">
        {outcome === "won" ? text.withBonus(sum, number(DUEL_BONUS)) : text.noBonus(sum)}
      </span>
      {!duel.ranked && <span class="soft small duel-line">{text.unranked}</span>}
    </p>
  );
}

function Onwards({ duel }: { duel: Duel }) {
  const { id, outcome, rematch, opponent, opponent_player: player } = duel;
  const [href, label] = rematch
    ? [`/duels/${rematch.id}`, rematch.offered_to_me ? text.acceptRematch : text.openRematch]
    : outcome && (player || opponent !== "online")
      ? [`/duels/rematch/${id}`, text.rematch]
      : ["/duels", text.allDuels];
  return (
    <a class="button primary" href={href}>
      {label}
    </a>
  );
}

/** `behind`: the player's game has just ended, and the duel has not been read since. */
export const duelEnding = (duel: Duel, behind: boolean): EndingProps => ({
  headline: behind ? undefined : headline(duel),
  earned: (
    <div aria-live="polite">
      {!behind && duel.game?.status !== "playing" && <Earned duel={duel} />}
      {duel.rematch?.offered_to_me && <p class="small">{text.wantsRematch(opponentName(duel))}</p>}
    </div>
  ),
  next: <Onwards duel={duel} />,
  keepSecret: true,
});
