// What the server's page and the static site both add to their screens and boards.
import { ScrollText, Settings2 } from "lucide";
import { type EndedBoard, Ending } from "../game/board/Ending";
import { words } from "../shared/i18n/words";
import { optional } from "../shared/shell/lazy";
import { pageLink } from "../shared/shell/location";
import { Icon } from "../shared/ui/Icon";

export const RulesLink = () => (
  <a href={pageLink("rules")}>
    <Icon of={ScrollText} size={20} />
    {words.rules}
  </a>
);

export const SettingsLink = () => (
  <a href="/settings">
    <Icon of={Settings2} size={20} />
    {words.settings}
  </a>
);

/** With no network, the plain result stands in. */
export const FullEnding = optional<EndedBoard>(() => import("../features/endings/FullEnding"), Ending);
