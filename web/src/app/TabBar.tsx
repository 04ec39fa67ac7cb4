import { BookOpen, CircleDot, type IconNode, Swords, Trophy, User } from "lucide";
import type { ComponentType } from "preact";
import { DuelsBadge } from "../features/duels/openDuels";
import { textsOf } from "../shared/i18n/texts";
import { words } from "../shared/i18n/words";
import type { ScreenAddress } from "../shared/shell/addresses";
import { place } from "../shared/shell/navigation";
import { Icon } from "../shared/ui/Icon";

const tabText = textsOf("duelsTab");
const text = textsOf("app");

interface Tab {
  href: ScreenAddress;
  label: string;
  icon: IconNode;
  /** The first parts of the other addresses that belong to this tab. */
  holds?: ScreenAddress[];
  Badge?: ComponentType;
}

const tabs = (): Tab[] => [
  { href: "/", label: words.play, icon: CircleDot, holds: ["/custom", "/try", "/archive", "/puzzles/*"] },
  {
    href: "/duels",
    label: tabText.together,
    icon: Swords,
    holds: ["/join", "/room", "/race"],
    Badge: DuelsBadge,
  },
  { href: "/ranks", label: words.ranks, icon: Trophy, holds: ["/groups"] },
  { href: "/learn", label: words.learn, icon: BookOpen, holds: ["/review", "/assistant"] },
  { href: "/me", label: words.me, icon: User, holds: ["/records", "/settings", "/pass"] },
];

export function TabBar() {
  const sectionOf = (path: string) => path.split("/")[1];
  const section = sectionOf(place.value.path);
  return (
    <nav class="tab-bar" aria-label={text.sections}>
      {tabs().map(({ href, label, icon, Badge, holds = [] }) => (
        <a
          href={href}
          aria-current={[href, ...holds].some((held) => sectionOf(held) === section) ? "page" : undefined}
        >
          <Icon of={icon} />
          {label}
          {Badge && <Badge />}
        </a>
      ))}
    </nav>
  );
}
