import { useEffect } from "preact/hooks";
import { lastRace, lastRoom } from "../features/rooms/reminder";
import { onDemand } from "../shared/shell/lazy";
import { place } from "../shared/shell/navigation";

const raceReminder = onDemand(() => import("../features/races/RaceReminder"));
const roundReminder = onDemand(() => import("../features/rooms/RoundReminder"));

/** Calls the player back to a race or a round from any other screen. With no network it stays away. */
export function Reminders() {
  const elsewhere = (screen: string) => !place.value.path.startsWith(screen);
  const race = elsewhere("/race/") && lastRace.value;
  const room = elsewhere("/room/") && lastRoom.value;
  useEffect(() => {
    if (race) raceReminder.load().catch(() => {});
    if (room) roundReminder.load().catch(() => {});
  }, [race, room]);
  const [Race, Round] = [raceReminder.module?.RaceReminder, roundReminder.module?.RoundReminder];
  return (
    <>
      {race && Race && <Race key={race.code} {...race} />}
      {room && Round && <Round key={room.code} {...room} />}
    </>
  );
}
