import { useErrorBoundary } from "preact/hooks";
import { HomeScreen } from "../features/home/HomeScreen";
import { textsOf } from "../shared/i18n/texts";
import { words } from "../shared/i18n/words";
import { NotFound } from "../shared/shell/DeadEnd";
import { lazy, NotDownloaded } from "../shared/shell/lazy";
import { place } from "../shared/shell/navigation";
import { Screen } from "../shared/shell/Screen";
import { Dialogs } from "../shared/ui/dialogs";
import { Messages } from "../shared/ui/messages";
import { PlayScreen } from "./PlayScreen";
import { Reminders } from "./Reminders";
import { findRoute, type Route } from "./routes";
import { WithExtras } from "./WithExtras";

const text = textsOf("app");

const LaterScreen = lazy(() => import("./LaterScreen"));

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

function RoutedScreen({ address, parameter }: Route) {
  const [failure] = useErrorBoundary((error) => {
    if (!(error instanceof NotDownloaded)) reportError(error);
  });
  if (failure) return <Failed />;
  // Only what leads to a first peg is in the first download.
  if (address === "/") return <HomeScreen />;
  if (address === "/play/*") return <PlayScreen parameter={parameter} />;
  return <LaterScreen address={address} parameter={parameter} />;
}

export function App() {
  const { path, visit } = place.value;
  const route = findRoute(path);
  return (
    <WithExtras>
      {route ? <RoutedScreen key={visit} {...route} /> : <NotFound key={visit} />}
      <Reminders />
      <Dialogs />
      <Messages />
    </WithExtras>
  );
}
