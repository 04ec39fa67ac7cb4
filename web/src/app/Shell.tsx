import type { ComponentChildren, ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { textsOf } from "../shared/i18n/texts";
import { words } from "../shared/i18n/words";
import { NotFound } from "../shared/shell/DeadEnd";
import { NotDownloaded } from "../shared/shell/lazy";
import { place } from "../shared/shell/navigation";
import { Screen } from "../shared/shell/Screen";
import { Dialogs } from "../shared/ui/dialogs";
import { Messages } from "../shared/ui/messages";
import { findRoute, type Route } from "./routes";

const text = textsOf("app");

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

function Guarded({ children }: { children: ComponentChildren }) {
  const [failure] = useErrorBoundary((error) => {
    if (!(error instanceof NotDownloaded)) reportError(error);
  });
  return failure ? <Failed /> : children;
}

/** The screen at the page's address, and what can lie over any screen. */
export function Shell({
  ScreenAt,
  children,
}: {
  ScreenAt: ComponentType<Route>;
  children?: ComponentChildren;
}) {
  const { path, visit } = place.value;
  const route = findRoute(path);
  return (
    <>
      <Guarded key={visit}>{route ? <ScreenAt {...route} /> : <NotFound />}</Guarded>
      {children}
      <Dialogs />
      <Messages />
    </>
  );
}
