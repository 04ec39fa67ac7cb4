import { CircleDot, type IconNode, Sun, User, Users } from "lucide";
import { useToday } from "../features/dailies/today";
import { isPupil, lastPlayer } from "../shared/api/session";
import { textsOf } from "../shared/i18n/texts";
import { words } from "../shared/i18n/words";
import type { ScreenAddress } from "../shared/shell/addresses";
import { optional } from "../shared/shell/lazy";
import { place } from "../shared/shell/navigation";
import { Icon } from "../shared/ui/Icon";

const text = textsOf("app");

const Badge = optional(() => import("../features/today/Badge"));

/** `holds` has the first segments of the addresses that belong to it. */
type Tab = [href: ScreenAddress, label: string, icon: IconNode, holds: string];

const tabs = (): Tab[] => [
  ["/", text.today, Sun, ""],
  ["/play", words.play, CircleDot, "play custom archive puzzles learn review assistant"],
  ["/together", text.together, Users, "together duels join room race try ranks groups sets classes"],
  ["/me", words.me, User, "me records settings pass link"],
];

/** Every screen that has it can rely on `today`, which it keeps read. */
export function TabBar() {
  const section = place.value.path.split("/")[1] ?? "";
  // On a shared device, to read anything else is to leave the lesson.
  const inLesson = isPupil() && (section === "room" || section === "review");
  useToday(null, !inLesson);
  if (inLesson) return null;
  return (
    <nav class="tab-bar" aria-label={text.sections}>
      {tabs().map(([href, label, icon, holds]) => (
        <a href={href} aria-current={holds.split(" ").includes(section) ? "page" : undefined}>
          <Icon of={icon} />
          {label}
          {href === "/together" && lastPlayer.value && <Badge />}
        </a>
      ))}
    </nav>
  );
}
