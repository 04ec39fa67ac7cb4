import { batch, signal } from "@preact/signals";
import * as v from "valibot";

const PREFIX = "pegwise.";
/** The version of what is stored. A release that changes a shape migrates from it. */
const FORMAT = 1;

/** A value that outlives the page where the browser lets it, and is shared between tabs. */
export interface Persisted<T> {
  value: T;
}

/** The last thing that went wrong with storage; the game goes on in memory. */
export const storageTrouble = signal<{ kind: "unreadable" | "unwritable" } | null>(null);

const opened = new Map<string, Persisted<unknown> & { reload(): void }>();
let warnedUnwritable = false;

function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function writeText(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    if (!warnedUnwritable) storageTrouble.value = { kind: "unwritable" };
    warnedUnwritable = true;
  }
}

function read<T>(key: string, schema: v.GenericSchema<unknown, T>, empty: T): T {
  const text = readText(key);
  if (text === null) return empty;
  try {
    return v.parse(v.object({ format: v.literal(FORMAT), value: schema }), JSON.parse(text)).value as T;
  } catch {
    writeText(key, null);
    storageTrouble.value = { kind: "unreadable" };
    return empty;
  }
}

/**
 * The value kept under `name`, which is `empty` until it is set; setting it to `null` frees its space.
 * Each name has a key of its own, so damage to one value leaves the others whole.
 */
export function persisted<T>(name: string, schema: v.GenericSchema<unknown, T>, empty: T): Persisted<T> {
  const key = PREFIX + name;
  if (!opened.has(key)) {
    const current = signal(read(key, schema, empty));
    opened.set(key, {
      get value() {
        return current.value;
      },
      set value(value: T) {
        writeText(key, value === null ? null : JSON.stringify({ format: FORMAT, value }));
        current.value = value;
      },
      reload() {
        current.value = read(key, schema, empty);
      },
    });
  }
  return opened.get(key) as Persisted<T>;
}

globalThis.addEventListener?.("storage", ({ key }) => {
  batch(() => {
    for (const [name, entry] of opened) if (key === null || key === name) entry.reload();
  });
});

/** The names that start with `prefix`, in storage or, where that is blocked, in memory. */
export function storedNames(prefix: string): string[] {
  const keys = [...opened.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {}
  return keys.filter((key) => key.startsWith(PREFIX + prefix)).map((key) => key.slice(PREFIX.length));
}

/** Empties a value, whether or not this page has read it yet. */
export function forget(name: string): void {
  writeText(PREFIX + name, null);
  opened.get(PREFIX + name)?.reload();
}
