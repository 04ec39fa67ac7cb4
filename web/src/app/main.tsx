import { followNotices } from "../features/fairplay/noticeState";
import { startOutbox } from "../features/offline/outbox";
import { followServerRecords } from "../features/records/records";
import "../shared/ui/theme.css";
import "../shared/ui/base.css";
import "../shared/ui/controls.css";
import "../shared/ui/pegs.css";
import "../shared/ui/overlays.css";
import "../shared/ui/tiles.css";
import "./app.css";
// Its own request would weigh more than it does.
import "../features/today/today.css";
import { computed, effect, untracked } from "@preact/signals";
import { render } from "preact";
import { followAlerts } from "../features/alerts/follow";
import { forgetToday } from "../features/dailies/today";
import { keepForOffline } from "../features/offline/installation";
import { followPass } from "../features/pass/state";
import { rememberedName } from "../features/rooms/rememberedName";
import { forgetReminders } from "../features/rooms/reminder";
import { forgetServerGames } from "../game/referees/savedServerGames";
import { problemText } from "../shared/api/problems";
import { loadSite } from "../shared/api/site";
import { surviveTranslation } from "../shared/i18n/browserTranslation";
import { adoptLanguageFromAddress, language } from "../shared/i18n/language";
import { showLanguage, shownLanguage, textsOf } from "../shared/i18n/texts";
import { setting } from "../shared/preferences/settings";
import { watchPlayer } from "../shared/session/me";
import { followLinks, navigate } from "../shared/shell/navigation";
import { storageTrouble } from "../shared/storage/keys";
import { followAppearance } from "../shared/ui/appearance";
import { guardDoubleTaps } from "../shared/ui/doubleTaps";
import { notify } from "../shared/ui/messages";
import { App } from "./App";
import { dailyScreens, firstScreensAt, singleScreens } from "./firstScreens";
import { isRoute } from "./routes";
import { FullEnding } from "./WithExtras";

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

function reportStorageTrouble(): void {
  effect(() => {
    const trouble = storageTrouble.value;
    if (trouble) untracked(() => notify(text[trouble.kind]));
  });
}

/** Follows a pick made here or in another tab. If its texts can't be had, the page stays as it is. */
function followLanguage(): void {
  effect(() => {
    document.documentElement.lang = shownLanguage.value;
  });
  effect(() => {
    if (language.value !== shownLanguage.value)
      showLanguage().catch((failure) => notify(problemText(failure)));
  });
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
  followLanguage();
  followLinks(isRoute);
  followNotices();
  guardDoubleTaps();
  reportStorageTrouble();
  followChangesOfPlayer();
  followPass();
  followServerRecords();
  surviveTranslation();
  render(<App />, document.getElementById("app") as HTMLElement);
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
