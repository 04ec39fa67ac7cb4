import { followNotices } from "../features/fairplay/noticeState";
import { startOutbox } from "../features/offline/outbox";
import { followServerRecords } from "../features/records/records";
import "../shared/ui/theme.css";
import "../shared/ui/base.css";
import "../shared/ui/controls.css";
import "../shared/ui/pegs.css";
import "../shared/ui/overlays.css";
import "./app.css";
import { render } from "preact";
import { followAlerts } from "../features/alerts/follow";
import { keepForOffline } from "../features/offline/installation";
import { followPass } from "../features/pass/state";
import { loadSite } from "../shared/api/site";
import { surviveTranslation } from "../shared/i18n/browserTranslation";
import { adoptLanguageFromAddress } from "../shared/i18n/language";
import { showLanguage } from "../shared/i18n/texts";
import { followLinks } from "../shared/shell/navigation";
import { followAppearance } from "../shared/ui/appearance";
import { guardDoubleTaps } from "../shared/ui/doubleTaps";
import { App } from "./App";
import { followLanguage } from "./language";
import { followChangesOfPlayer } from "./playerChanges";
import { isRoute } from "./routes";
import { reportStorageTrouble } from "./storageTrouble";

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
}

adoptLanguageFromAddress();
followAppearance();
// Not `await`: the texts import this module, and would wait for it in turn.
void showLanguage().then(start);
