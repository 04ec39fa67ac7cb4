import { useEffect, useErrorBoundary } from "preact/hooks";
import { lastRace, lastRoom } from "../features/rooms/reminder";
import { isPupil } from "../shared/api/session";
import { textsOf } from "../shared/i18n/texts";
import { words } from "../shared/i18n/words";
import { NotFound } from "../shared/shell/DeadEnd";
import { lazy, NotDownloaded, onDemand, optional, useLoaded } from "../shared/shell/lazy";
import { place } from "../shared/shell/navigation";
import { Screen } from "../shared/shell/Screen";
import { Dialogs } from "../shared/ui/dialogs";
import { Messages } from "../shared/ui/messages";
import { firstScreensAt } from "./firstScreens";
import { findRoute, type Route } from "./routes";
import { WithExtras } from "./WithExtras";

const text = textsOf("app");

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

function Failed() {
  return (
    <Screen title={text.failed} back="/">
      <p>{text.failedDetail}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {words.retry}
      </button>
    </Screen>
  );
}

function FirstScreen({ path }: { path: string }) {
  const screens = useLoaded(firstScreensAt(path))?.SCREENS;
  const Shown = screens?.[path] ?? NotFound;
  return screens ? <Shown /> : null;
}

function RoutedScreen({ address, parameter }: Route) {
  const [failure] = useErrorBoundary((error) => {
    if (!(error instanceof NotDownloaded)) reportError(error);
  });
  if (failure) return <Failed />;
  if (address === "/" || address === "/play/*") return <FirstScreen path={address.replace("*", parameter)} />;
  return <LaterScreen address={address} parameter={parameter} />;
}

export function App() {
  const { path, visit } = place.value;
  const route = findRoute(path);
  return (
    <WithExtras>
      {isPupil() && <PupilBar />}
      {route ? <RoutedScreen key={visit} {...route} /> : <NotFound key={visit} />}
      <Reminders />
      <Dialogs />
      <Messages />
    </WithExtras>
  );
}
