import { useEffect, useLayoutEffect } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { ReminderNotice } from "../rooms/RoundReminder";
import { lastRace } from "../rooms/reminder";
import type { RaceRoom } from "./race";
import { useRace } from "./useRace";

const text = textsOf("races");

const forget = () => (lastRace.value = null);

/** Calls the player back to their race, and then to its result. */
export function RaceReminder({ code }: { code: string }) {
  const { room, refusal } = useRace(code);
  useEffect(() => {
    if (refusal) forget();
  }, [refusal]);
  if (!room) return null;
  const [news, action] =
    room.status === "finished" ? [text.hasEnded, text.seeResult] : [text.isOn, text.backToRace];
  return <ReminderNotice news={news} href={`/race/${code}`} action={action} onClose={forget} />;
}

/** A race goes on when its screen is left, so it is remembered until its result has been shown. */
export function useRememberedRace(room: RaceRoom | undefined): void {
  useLayoutEffect(() => {
    if (room?.status === "playing") lastRace.value = { code: room.code, seenAt: Date.now() };
    else if (room && lastRace.value?.code === room.code) forget();
  }, [room?.code, room?.status]);
}
