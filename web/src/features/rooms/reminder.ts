import { signal } from "@preact/signals";
import type { VNode } from "preact";

/** What a room leaves on the other screens, for app/ to draw without downloading rooms. */
export const reminder = signal<VNode | null>(null);
