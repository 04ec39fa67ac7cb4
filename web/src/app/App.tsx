import { useEffect } from "preact/hooks";
import { lastRace, lastRoom } from "../features/rooms/reminder";
import { isPupil } from "../shared/api/session";
import { NotFound } from "../shared/shell/DeadEnd";
import { lazy, onDemand, optional, useLoaded } from "../shared/shell/lazy";
import { place } from "../shared/shell/navigation";
import { firstScreensAt } from "./firstScreens";
import type { Route } from "./routes";
import { Shell } from "./Shell";
import { WithExtras } from "./WithExtras";

const raceReminder = onDemand(() => import("../features/races/RaceReminder"));
const roundReminder = onDemand(() => import("../features/rooms/RoundReminder"));

/** Calls the player back to a race or a round from any other screen. With no network it stays away. */
function Reminders() {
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

const LaterScreen = lazy(() => import("./LaterScreen"));

const PupilBar = optional(() => import("../features/pupils/PupilBar"));

function FirstScreen({ path }: { path: string }) {
  const screens = useLoaded(firstScreensAt(path))?.SCREENS;
  const Shown = screens?.[path] ?? NotFound;
  return screens ? <Shown /> : null;
}

function ScreenAt({ address, parameter }: Route) {
  if (address === "/" || address === "/play/*") return <FirstScreen path={address.replace("*", parameter)} />;
  return <LaterScreen address={address} parameter={parameter} />;
}

export function App() {
  return (
    <WithExtras>
      {isPupil() && <PupilBar />}
      <Shell ScreenAt={ScreenAt}>
        <Reminders />
      </Shell>
    </WithExtras>
  );
}
