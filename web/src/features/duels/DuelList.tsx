import { ChevronRight } from "lucide";
import type { ComponentChildren, Ref } from "preact";
import { useId } from "preact/hooks";
import { number } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { chosenName } from "../players/names";
import type { ListedDuel } from "./duel";
import { dayAndTime, dayOf, OpponentPicture, opponentName } from "./opponent";
import "../../shared/ui/lists.css";
import "./list.css";

const text = textsOf("duelList");

function ending({ status, outcome, declined, is_challenge: isChallenge }: ListedDuel): string {
  if (declined) return isChallenge ? text.challengeDeclined : text.rematchDeclined;
  if (status === "expired") return isChallenge ? text.challengeExpired : text.expired;
  return text[outcome ?? "unscored"];
}

function situation(duel: ListedDuel): string {
  const { status, outcome, game } = duel;
  if (status === "waiting") {
    if (duel.paused) return text.onHold;
    if (duel.is_challenge) return duel.waits_for_me ? text.challengesYou : text.challengeSent;
    if (duel.waits_for_me) return text.wantsRematch;
    return duel.is_rematch ? text.rematchSent : text.code(duel.invite ?? "");
  }
  if (status !== "playing")
    return [ending(duel), duel.ended_at && dayOf(duel.ended_at)].filter(Boolean).join(" · ");
  if (outcome) return text.mayPlayOn;
  const turn = game?.status === "playing" && text.yourRow(game.rows.length + 1);
  if (duel.paused) return turn ? `${turn} · ${text.onHold}` : text.onHold;
  return turn || text.stillPlaying;
}

export function DuelEntry({ duel }: { duel: ListedDuel }) {
  return (
    <li>
      <a class="entry" href={`/duels/${duel.id}`}>
        <OpponentPicture duel={duel} />
        <span class="grow">
          <strong translate={!chosenName(duel.opponent_player)}>{opponentName(duel)}</strong>{" "}
          <span class="soft small">{situation(duel)}</span>{" "}
          {duel.deadline && !duel.outcome && (
            <span class={duel.waits_for_me ? "warning small" : "soft small"}>
              {text.deadline(dayAndTime(duel.deadline))}
            </span>
          )}
        </span>
        {duel.points ? <span class="chip">+{number(duel.points)}</span> : null}
        <Icon of={ChevronRight} size={18} class="soft entry-arrow" />
      </a>
    </li>
  );
}

interface Props {
  title: string;
  duels: ListedDuel[];
  list?: Ref<HTMLUListElement>;
  children?: ComponentChildren;
}

/** Some duels under a heading; nothing when there are none. */
export function DuelList({ title, duels, list, children }: Props) {
  const titleId = useId();
  if (!duels.length) return null;
  return (
    <section class="stack">
      <h2 class="section-title" id={titleId}>
        {title}
      </h2>
      <ul class="card entries" aria-labelledby={titleId} ref={list}>
        {duels.map((duel) => (
          <DuelEntry key={duel.id} duel={duel} />
        ))}
      </ul>
      {children}
    </section>
  );
}
