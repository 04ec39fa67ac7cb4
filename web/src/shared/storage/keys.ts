import { signal } from "@preact/signals";
import { PREFIX } from "./prefix";

/** The version of what is stored. A value with a higher one is a later release's. */
export const FORMAT = 1;

type Unsaved = "unwritable" | "newer";

/** The last thing that went wrong with storage; the game goes on in memory. */
export const storageTrouble = signal<{ kind: "unreadable" | Unsaved } | null>(null);

const warned = new Set<Unsaved>();

function warnOnce(kind: Unsaved): false {
  if (!warned.has(kind)) storageTrouble.value = { kind };
  warned.add(kind);
  return false;
}

/** What is under a name: `null` if nothing is, and an empty object if it is no stored value. */
export function read(name: string): { format?: unknown; value?: unknown } | null {
  let text: string | null = null;
  try {
    text = localStorage.getItem(PREFIX + name);
    return text === null ? null : Object(JSON.parse(text));
  } catch {
    return text === null ? null : {};
  }
}

export const isNewer = (name: string): boolean => Number(read(name)?.format) > FORMAT;

let frozen = false;

/** For a page that is about to reload as someone else, and must leave nothing behind on its way out. */
export function freezeStorage(): void {
  frozen = true;
}

/** Whether the value is now in storage. A later release's is never replaced. */
export function write(name: string, value: unknown): boolean {
  if (frozen) return false;
  if (isNewer(name)) return warnOnce("newer");
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ format: FORMAT, value }));
    return true;
  } catch {
    return warnOnce("unwritable");
  }
}

/** The names in storage; none where it is blocked. */
export function names(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}
