import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { loadLaterTexts, textsOf } from "../shared/i18n/texts";
import { words } from "../shared/i18n/words";
import { DeadEnd } from "../shared/shell/DeadEnd";
import { place } from "../shared/shell/navigation";
import { Screen } from "../shared/shell/Screen";
import { Dialogs } from "../shared/ui/dialogs";
import { Messages } from "../shared/ui/messages";
import { findRoute, type Route, type RouteProps, type ScreenComponent } from "./routes";

const text = textsOf("app");

const loaded = new Map<Route, ScreenComponent>();

export const NotFound = () => <DeadEnd title={text.notFound} detail={text.notFoundDetail} />;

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

function RoutedScreen({ route, parameter }: RouteProps & { route: Route }) {
  const [crash] = useErrorBoundary(reportError);
  const [download, setDownload] = useState<"running" | "done" | "failed">("running");
  const Shown = "Screen" in route ? route.Screen : loaded.get(route);
  useEffect(() => {
    if (Shown || !("load" in route)) return;
    Promise.all([route.load(), loadLaterTexts()]).then(
      ([module]) => {
        loaded.set(route, module.default);
        setDownload("done");
      },
      () => setDownload("failed"),
    );
  }, [route, Shown]);
  if (crash || download === "failed") return <Failed />;
  return Shown ? <Shown parameter={parameter} /> : null;
}

export function App() {
  const { path, visit } = place.value;
  const found = findRoute(path);
  return (
    <>
      {found ? <RoutedScreen key={visit} {...found} /> : <NotFound key={visit} />}
      <Dialogs />
      <Messages />
    </>
  );
}
