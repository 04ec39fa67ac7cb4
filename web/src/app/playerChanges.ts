import { forgetToday } from "../features/dailies/today";
import { rememberedName } from "../features/rooms/rememberedName";
import { forgetReminders } from "../features/rooms/reminder";
import { forgetServerGames } from "../game/referees/savedServerGames";
import { textsOf } from "../shared/i18n/texts";
import { watchPlayer } from "../shared/session/me";
import { navigate } from "../shared/shell/navigation";
import { notify } from "../shared/ui/messages";

const text = textsOf("app");

function forgetPlayer(): void {
  forgetServerGames();
  forgetToday();
  forgetReminders();
  rememberedName.value = "";
}

/** What the screen shows belongs to the last player, so it gives way to the one who is here now. */
function showNewPlayer(): void {
  forgetToday();
  navigate("/me", { replace: location.pathname === "/me" });
  notify(text.playerChanged);
}

export function followChangesOfPlayer(): void {
  watchPlayer({ onSwitch: forgetToday, onGone: forgetPlayer, onReplaced: showNewPlayer });
}
