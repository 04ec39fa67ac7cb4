import { today } from "../features/dailies/today";
import { watchPlayer } from "../shared/session/me";
import { navigate } from "../shared/shell/navigation";
import { notify } from "../shared/ui/messages";
import { text } from "./texts";

/** What the screen shows belongs to the last player, so it gives way to the one who is here now. */
export function reportChangesOfPlayer(): void {
  watchPlayer(() => {
    today.value = null;
    navigate("/me", { replace: location.pathname === "/me" });
    notify(text.playerChanged);
  });
}
