import { today } from "../dailies/today";
import { watchPlayer } from "../profile/me";
import { notify } from "../ui/messages";
import { navigate } from "./navigation";
import { text } from "./texts";

/** What the screen shows belongs to the last player, so it gives way to the one who is here now. */
export function reportChangesOfPlayer(): void {
  watchPlayer(() => {
    today.value = null;
    navigate("/me", { replace: location.pathname === "/me" });
    notify(text.playerChanged);
  });
}
