import { textsOf } from "../../shared/i18n/texts";
import { announce } from "../../shared/ui/messages";
import { see } from "../alerts/reading";
import { alerts } from "../alerts/unseen";
import { AlertCards } from "./AlertCards";

const text = textsOf("alerts");

function seeAll(): void {
  see(alerts.value);
  announce(text.allSeen);
  // The button is about to go.
  document.querySelector("h1")?.focus();
}

/** For the Together tab, whose badge counts them. */
export function AllAlerts() {
  return (
    <>
      <AlertCards alerts={alerts.value} />
      {alerts.value.length > 1 && (
        <button type="button" class="button" onClick={seeAll}>
          {text.markAllSeen}
        </button>
      )}
    </>
  );
}
