import type { ComponentChildren } from "preact";
import "./tiles.css";

export interface TileProps {
  href: string;
  name: string;
  what: string;
  /** What playing it counts for. */
  earns: ComponentChildren;
  /** Where its open game stands, said in place of that. */
  resume?: string;
  /** Drawn as a button, on the tile that leads the others. */
  action?: string;
}

/** One of the `.tiles` of a screen. */
export function Tile({ href, name, what, earns, resume, action }: TileProps) {
  return (
    <a class={action ? "tile card leading" : "tile card"} href={href}>
      <strong>{name}</strong>
      <span class="soft small">{what}</span>
      <span class={resume ? "tile-note resume" : "tile-note"}>{resume ?? earns}</span>
      {action && (
        <span class="button primary" aria-hidden="true">
          {action}
        </span>
      )}
    </a>
  );
}
