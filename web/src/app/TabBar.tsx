import { BookOpen, CircleDot, type LucideIcon, Swords, Trophy, User } from "lucide-preact";
import type { ComponentType } from "preact";
import { DuelsBadge } from "../features/duels/openDuels";
import { textsOf } from "../shared/i18n/texts";
import { words } from "../shared/i18n/words";
import { place } from "../shared/shell/navigation";

const tabText = textsOf("duelsTab");
const text = textsOf("app");

interface Tab {
  href: string;
  label: string;
  Icon: LucideIcon;
  /** The first parts of the other addresses that belong to this tab. */
  holds?: string[];
  Badge?: ComponentType;
}

const tabs = (): Tab[] => [
  { href: "/", label: words.play, Icon: CircleDot, holds: ["/custom", "/try", "/archive"] },
  { href: "/duels", label: tabText.duels, Icon: Swords, holds: ["/join"], Badge: DuelsBadge },
  { href: "/ranks", label: words.ranks, Icon: Trophy, holds: ["/groups"] },
  { href: "/learn", label: words.learn, Icon: BookOpen, holds: ["/review", "/assistant"] },
  { href: "/me", label: words.me, Icon: User, holds: ["/records", "/settings", "/pass"] },
];

export function TabBar() {
  const section = `/${place.value.path.split("/")[1]}`;
  return (
    <nav class="tab-bar" aria-label={text.sections}>
      {tabs().map(({ href, label, Icon, Badge, holds = [] }) => (
        <a href={href} aria-current={[href, ...holds].includes(section) ? "page" : undefined}>
          <Icon />
          {label}
          {Badge && <Badge />}
        </a>
      ))}
    </nav>
  );
}
