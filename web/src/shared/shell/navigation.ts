// No router library: every address is a fixed path with at most one parameter, and the first download has no room for one.
import { signal } from "@preact/signals";
import { closeDialog } from "../ui/dialogs";
import { silence } from "../ui/messages";
import { addressIn, here, hrefOf } from "./location";

/** What a screen is given: the segment for the last `*` of its address, or else its last segment. */
export interface RouteProps {
  parameter: string;
}

/** Where the player is. `visit` counts the screens opened since the page loaded. */
export const place = signal({ path: here().pathname, visit: 0 });

let outdated = false;

/** A newer version is installed. Games are saved at every move, but a form is not, so it waits for the next screen. */
export function reloadAtNextScreen(): void {
  outdated = true;
}

function arrive(): void {
  closeDialog();
  silence();
  if (outdated) location.reload();
  else place.value = { path: here().pathname, visit: place.peek().visit + 1 };
}

/** Opens the same screen afresh. */
export const reopenScreen = arrive;

/** Changes the address, and leaves the screen as it is. */
export function rewriteAddress(address: string): void {
  history.replaceState(history.state, "", hrefOf(address));
}

export function navigate(address: string, { replace = false } = {}): void {
  if (replace) rewriteAddress(address);
  else history.pushState({ cameFromApp: true }, "", hrefOf(address));
  arrive();
  scrollTo(0, 0);
}

/** Returns to the previous screen, or goes to `parent` when the visit began here. */
export function goBack(parent: string): void {
  if (history.state?.cameFromApp) history.back();
  else navigate(parent, { replace: true });
}

/** Makes plain links to the app's own screens change the screen with no reload. */
export function followLinks(isRoute: (path: string) => boolean): void {
  addEventListener("popstate", arrive);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
    const address = addressIn(link);
    if (!address || !isRoute(address.pathname)) return;
    event.preventDefault();
    navigate(address.pathname + address.search + address.hash, { replace: link.href === location.href });
  });
}
