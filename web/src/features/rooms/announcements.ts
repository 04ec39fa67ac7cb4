import { useLayoutEffect, useRef } from "preact/hooks";
import { useCue } from "../../game/editor/cues";
import type { Referee } from "../../game/referees/referee";
import { textsOf } from "../../shared/i18n/texts";
import { codeName, lookOf } from "../../shared/ui/look";
import { announce } from "../../shared/ui/messages";
import { LAST_SECONDS, useIsWithin } from "./Clock";
import { PALETTE, type Room, runsOutAt } from "./room";
import type { Start } from "./useRoom";
import { ownOutcome, ownStanding } from "./wording";

const boardText = textsOf("board");
const text = textsOf("roomNews");

function result(room: Room): string {
  return [
    room.status === "finished" ? text.lastRoundOver : text.roundOver(room.round),
    room.secret && `${boardText.secretWas} ${codeName(lookOf(room.rules, PALETTE), room.secret)}.`,
    room.game && ownOutcome(room.game).replace(/[^!.]$/, "$&."),
    `${ownStanding(room)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Calls `act` when `value` changes from one that was known. */
export function useChange(value: unknown, act: () => void): void {
  const before = useRef(value);
  useLayoutEffect(() => {
    if (before.current !== undefined && value !== undefined && value !== before.current) act();
    before.current = value;
  }, [value]);
}

/** Tells a player's screen reader of a round's count, start, last seconds and result, each once. */
export function useAnnouncements(shown: Room | undefined, start: Start | undefined, referee?: Referee): void {
  const room = shown?.me === null ? undefined : shown;
  const cue = useCue();
  const stage = start ? `count ${start.round}` : `${room?.status} ${room?.round}`;
  useChange(room && stage, () => {
    if (!room || (room.status === "lobby" && !start)) return;
    if (start) return announce(text.getReady(start.round));
    if (room.status !== "playing") return announce(result(room));
    announce(text.begun(room.round, room.seconds));
    cue("clue");
  });
  useLastSeconds(room, referee);
}

export function useLastSeconds(room: Room | undefined, referee?: Referee): void {
  const timed = room?.status === "playing" && (room.seconds ?? 0) > LAST_SECONDS;
  const nearEnd = useIsWithin(LAST_SECONDS, timed ? runsOutAt(room) : null);
  useChange(timed ? nearEnd : undefined, () => {
    if (nearEnd && referee?.view.status === "playing") announce(text.lastSeconds(LAST_SECONDS));
  });
}
