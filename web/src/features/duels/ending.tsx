import type { EndingProps } from "../../game/board/Ending";
import type { Row } from "../../rules/clue";
import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { RunningScore } from "../players/RunningScore";
import { sumOf } from "../progress/Figures";
import { PushOffer } from "../push/PushOffer";
import type { Duel } from "./duel";
import { OnHold } from "./OnHold";
import { dayAndTime, opponentName } from "./opponent";

const text = textsOf("duel");

const DUEL_BONUS = 1.25;

function headline(duel: Duel, mine: number): string | undefined {
  const { outcome, state, opponent_state, opponent_rows } = duel;
  const theirs = opponent_rows.length;
  if (!outcome) return duel.cancelled ? text.closed : undefined;
  if (state !== "cracked" || opponent_state !== "cracked") return text[outcome];
  if (outcome === "draw") return text.drawIn(words.tries(mine));
  return (outcome === "won" ? text.wonBy : text.lostBy)(words.tries(mine), theirs);
}

/** The player's game has ended, and the opponent's will decide. */
function Awaited({ duel, tries, refresh }: { duel: Duel; tries: number; refresh(): void }) {
  const { state, deadline } = duel;
  const stake = state === "cracked" ? text.mustCrackIn(words.tries(tries)) : text.drawUnlessCracked;
  return (
    <p class="small">
      {deadline ? (
        text.awaiting(opponentName(duel), dayAndTime(deadline))
      ) : (
        <OnHold duel={duel} refresh={refresh} />
      )}{" "}
      <span class="soft duel-line">{stake}</span>
    </p>
  );
}

function whyNoPoints({ outcome, state }: Duel): string {
  if (!outcome) return text.noPointsClosed;
  if (outcome === "lost") return text.noPointsForLoss;
  return state === "cracked" ? text.pointsRemoved : text.noPointsUncracked;
}

/** The sum that gives the points. */
function Earned({ duel, rows }: { duel: Duel; rows: Row[] }) {
  const { outcome, points, rules } = duel;
  const sum = sumOf({ rules, rows });
  return (
    <p>
      <strong>+{words.points(points ?? 0)}</strong>{" "}
      <span class="soft small duel-line">
        {outcome === "won" ? text.withBonus(sum, number(DUEL_BONUS)) : text.noBonus(sum)}
      </span>
      {!duel.ranked && <span class="soft small duel-line">{text.unranked}</span>}
    </p>
  );
}

function Onwards({ duel }: { duel: Duel }) {
  const { id, outcome, rematch, opponent, opponent_player: player, block } = duel;
  const [href, label] = rematch
    ? [`/duels/${rematch.id}`, rematch.offered_to_me ? text.acceptRematch : text.openRematch]
    : outcome && ((player && !block) || opponent !== "online")
      ? [`/duels/rematch/${id}`, text.rematch]
      : ["/together", text.allDuels];
  return (
    <a class="button primary" href={href}>
      {label}
    </a>
  );
}

/** `behind`: the player's game has just ended, and the duel has not been read since. */
export const duelEnding = (duel: Duel, rows: Row[], behind: boolean, refresh: () => void): EndingProps => ({
  headline: behind ? undefined : headline(duel, rows.length),
  points: duel.points ?? 0,
  sum: duel.points ? <Earned duel={duel} rows={rows} /> : undefined,
  note: (
    <div aria-live="polite">
      {!behind &&
        (duel.status === "finished" ? (
          !duel.points && <p class="soft small">{whyNoPoints(duel)}</p>
        ) : (
          <div class="stack">
            <Awaited duel={duel} tries={rows.length} refresh={refresh} />
            <PushOffer />
          </div>
        ))}
      {duel.opponent_player && (
        <RunningScore
          handle={duel.opponent_player.handle}
          version={`${duel.ended_at} ${duel.opponent_state}`}
        />
      )}
      {duel.rematch?.offered_to_me && <p class="small">{text.wantsRematch(opponentName(duel))}</p>}
      {duel.rematch_declined && <p class="small">{text.declinedRematch(opponentName(duel))}</p>}
    </div>
  ),
  next: <Onwards duel={duel} />,
  keepSecret: true,
});
