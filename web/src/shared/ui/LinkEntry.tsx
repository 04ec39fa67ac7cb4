import { ChevronRight } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import "./lists.css";

interface Props {
  href: string;
  name: string;
  /** Whether a player chose the name, which a browser must then not translate. */
  verbatim?: boolean;
  detail?: ComponentChildren;
  icon?: ComponentChildren;
  /** Before the arrow. */
  end?: ComponentChildren;
}

/** A line of a `.card.entries` list that leads to another screen. */
export function LinkEntry({ href, name, verbatim, detail, icon, end }: Props) {
  return (
    <li>
      <a class="entry" href={href}>
        {icon}
        <span class="grow">
          <strong translate={!verbatim}>{name}</strong> {detail && <span class="soft small">{detail}</span>}
        </span>{" "}
        {end && <span class="entry-end">{end}</span>}
        <Icon of={ChevronRight} size={18} class="soft entry-arrow" />
      </a>
    </li>
  );
}
