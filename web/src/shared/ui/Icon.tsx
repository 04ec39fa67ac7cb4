import type { IconNode } from "lucide";
import { h } from "preact";

interface Props {
  /** A drawing from `lucide`. Its components for Preact would weigh 2 kB more on the first download. */
  of: IconNode;
  size?: number;
  strokeWidth?: number;
  class?: string;
}

/** A picture only: whatever holds it gives its name. */
export function Icon({ of: shapes, size = 24, strokeWidth = 2, class: look }: Props) {
  return (
    <svg
      class={look ? `lucide ${look}` : "lucide"}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width={strokeWidth}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {shapes.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
