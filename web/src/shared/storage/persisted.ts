import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { FORMAT, isNewer, names, read, storageTrouble, write } from "./keys";
import { PREFIX } from "./prefix";
import { upgradeStorage } from "./upgrade";

type Schema<T> = v.GenericSchema<unknown, T>;

/** A value that outlives the page where the browser lets it, and is shared between tabs. */
export interface Persisted<T> {
  value: T;
  readonly name: string;
  readonly schema: Schema<T>;
}

const opened = new Map<string, Persisted<unknown> & { reload(): void }>();

upgradeStorage();

function parse<T>(name: string, schema: Schema<T>): { value: T } | null {
  const stored = read(name);
  if (stored?.format !== FORMAT) return null;
  const parsed = v.safeParse(schema, stored.value);
  return parsed.success ? { value: parsed.output } : null;
}

function firstRead<T>(name: string, schema: Schema<T>): { value: T } | null {
  const found = parse(name, schema);
  if (!found && read(name) && !isNewer(name)) {
    write(name, null);
    storageTrouble.value = { kind: "unreadable" };
  }
  return found;
}

/**
 * The value kept under `name`, which is `empty` until it is set; setting it to `null` frees its space.
 * Each name has a key of its own, so damage to one value leaves the others whole.
 * To change a name or a shape, add a step to `upgradeStorage`.
 */
export function persisted<T>(name: string, schema: Schema<T>, empty: T): Persisted<T> {
  if (!opened.has(name)) {
    const current = signal((firstRead(name, schema) ?? { value: empty }).value);
    opened.set(name, {
      name,
      schema,
      get value() {
        return current.value;
      },
      set value(value: T) {
        write(name, value);
        current.value = value;
      },
      // What another tab has just written is not damaged. If it makes no sense here, this tab keeps its own.
      reload() {
        const found = read(name) ? parse(name, schema) : { value: empty };
        if (found) current.value = found.value;
      },
    });
  }
  return opened.get(name) as Persisted<T>;
}

globalThis.addEventListener?.("storage", ({ key }) => {
  batch(() => {
    for (const [name, entry] of opened) if (key === null || key === PREFIX + name) entry.reload();
  });
});

/** The names that start with `prefix`, in storage or, where that is blocked, in memory. */
export const storedNames = (prefix: string): string[] =>
  [...new Set([...opened.keys(), ...names()])].filter((name) => name.startsWith(prefix));

/** Empties a value, whether or not this page has read it yet. */
export function forget(name: string): void {
  write(name, null);
  opened.get(name)?.reload();
}
