import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { place } from "../../shared/shell/navigation";
import { dismissReminder, ReminderNotice } from "../rooms/RoundReminder";
import { reminder } from "../rooms/reminder";
import type { RaceRoom } from "./race";
import { useRace } from "./useRace";

const text = textsOf("races");

/** Calls the player back to a race that waits for their rows, and then to its result. */
function RaceReminder({ code }: { code: string }) {
  const { room, refusal } = useRace(code);
  useEffect(() => {
    if (refusal) dismissReminder();
  }, [refusal]);
  const href = `/race/${code}`;
  if (!room || place.value.path === href) return null;
  if (room.status === "finished")
    return <ReminderNotice news={text.hasEnded} href={href} action={text.seeResult} />;
  if (room.game?.status !== "playing") return null;
  return <ReminderNotice news={text.isOn} href={href} action={text.backToRace} />;
}

/** A race goes on when its screen is left. */
export function useReminderOnLeaving(room: RaceRoom | undefined): void {
  const last = useRef(room);
  last.current = room;
  useLayoutEffect(() => {
    dismissReminder();
    return () => {
      const left = last.current;
      if (left?.status === "playing") reminder.value = <RaceReminder key={left.code} code={left.code} />;
    };
  }, []);
}
