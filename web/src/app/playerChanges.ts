import { today } from "../features/dailies/today";
import { textsOf } from "../shared/i18n/texts";
import { watchPlayer } from "../shared/session/me";
import { navigate } from "../shared/shell/navigation";
import { notify } from "../shared/ui/messages";

const text = textsOf("app");

/** What the screen shows belongs to the last player, so it gives way to the one who is here now. */
export function reportChangesOfPlayer(): void {
  watchPlayer(() => {
    today.value = null;
    navigate("/me", { replace: location.pathname === "/me" });
    notify(text.playerChanged);
  });
}
