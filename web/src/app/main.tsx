import { followNotices } from "../features/fairplay/noticeState";
import { startOutbox } from "../features/offline/outbox";
import { followServerRecords } from "../features/records/records";
import "./styles";
import "./app.css";
import "../shared/ui/tiles.css";
// Its own request would weigh more than it does.
import "../features/today/today.css";
import { computed, effect } from "@preact/signals";
import { followAlerts } from "../features/alerts/follow";
import { forgetToday } from "../features/dailies/today";
import { keepForOffline } from "../features/offline/installation";
import { followPass } from "../features/pass/state";
import { rememberedName } from "../features/rooms/rememberedName";
import { forgetReminders } from "../features/rooms/reminder";
import { forgetServerGames } from "../game/referees/savedServerGames";
import { loadSite } from "../shared/api/site";
import { adoptLanguageFromAddress } from "../shared/i18n/language";
import { showLanguage, textsOf } from "../shared/i18n/texts";
import { setting } from "../shared/preferences/settings";
import { watchPlayer } from "../shared/session/me";
import { followLinks, navigate } from "../shared/shell/navigation";
import { followAppearance } from "../shared/ui/appearance";
import { notify } from "../shared/ui/messages";
import { App } from "./App";
import { FullEnding } from "./commonExtras";
import { dailyScreens, firstScreensAt, singleScreens } from "./firstScreens";
import { followLanguage, reportStorageTrouble } from "./following";
import { isRoute } from "./routes";
import { show } from "./show";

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

function followChangesOfPlayer(): void {
  watchPlayer({ onSwitch: forgetToday, onGone: forgetPlayer, onReplaced: showNewPlayer });
}

/** Once a row has been played, what follows a game is fetched, so that it is there even if the network goes. */
function fetchAhead(): void {
  const hasPlayed = computed(() => setting("hasPlayed"));
  effect(() => {
    if (!hasPlayed.value) return;
    FullEnding.preload();
    for (const screens of [dailyScreens, singleScreens]) screens.load().catch(() => {});
  });
}

function start(): void {
  followLinks(isRoute);
  followNotices();
  followLanguage();
  reportStorageTrouble();
  followChangesOfPlayer();
  followPass();
  followServerRecords();
  show(<App />);
  void loadSite();
  followAlerts();
  keepForOffline();
  startOutbox();
  fetchAhead();
}

adoptLanguageFromAddress();
followAppearance();
// Beside the texts, so that it takes no round trip of its own.
if (/^\/(play\/.*)?$/.test(location.pathname))
  firstScreensAt(location.pathname)
    .load()
    .catch(() => {});
// Not `await`: the texts import this module, and would wait for it in turn.
void showLanguage().then(start);
