import { batch, signal } from "@preact/signals";
import * as v from "valibot";

const PREFIX = "pegwise.";
/** The version of what is stored. A value with a higher one is a later release's. */
const FORMAT = 1;
const WIDE = "wide.";

type Schema<T> = v.GenericSchema<unknown, T>;

/** A value that outlives the page where the browser lets it, and is shared between tabs. */
export interface Persisted<T> {
  value: T;
}

/** Where an earlier release keeps a value. The schema reads its shape, and gives the present one. */
interface Earlier<T> {
  name: string;
  schema: Schema<T>;
}

type Unsaved = "unwritable" | "newer";

/** The last thing that went wrong with storage; the game goes on in memory. */
export const storageTrouble = signal<{ kind: "unreadable" | Unsaved } | null>(null);

const opened = new Map<string, Persisted<unknown> & { reload(): void }>();
const warned = new Set<Unsaved>();

function warnOnce(kind: Unsaved): false {
  if (!warned.has(kind)) storageTrouble.value = { kind };
  warned.add(kind);
  return false;
}

/** What is under a name: `null` if nothing is, and an empty object if it is no stored value. */
function read(name: string): { format?: unknown; value?: unknown } | null {
  let text: string | null = null;
  try {
    text = localStorage.getItem(PREFIX + name);
    return text === null ? null : Object(JSON.parse(text));
  } catch {
    return text === null ? null : {};
  }
}

const isNewer = (name: string): boolean => Number(read(name)?.format) > FORMAT;

function parse<T>(name: string, schema: Schema<T>): { value: T } | null {
  const stored = read(name);
  if (stored?.format !== FORMAT) return null;
  const parsed = v.safeParse(schema, stored.value);
  return parsed.success ? { value: parsed.output } : null;
}

/** Whether the value is now in storage. A later release's is never replaced. */
function write(name: string, value: unknown): boolean {
  if (isNewer(name)) return warnOnce("newer");
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ format: FORMAT, value }));
    return true;
  } catch {
    return warnOnce("unwritable");
  }
}

/** The original stays for the earlier release's tabs, so a mark keeps it from being copied again. */
function copyOnce<T>(name: string, earlier: Earlier<T>): { value: T } | null {
  const mark = `copied.${name}`;
  const found = read(mark) ? null : parse(earlier.name, earlier.schema);
  if (found && write(name, found.value)) write(mark, true);
  return found;
}

function firstRead<T>(name: string, schema: Schema<T>, earlier?: Earlier<T>): { value: T } | null {
  if (!read(name)) return earlier ? copyOnce(name, earlier) : null;
  const found = parse(name, schema);
  if (!found && !isNewer(name)) {
    write(name, null);
    storageTrouble.value = { kind: "unreadable" };
  }
  return found;
}

/**
 * The value kept under `name`, which is `empty` until it is set; setting it to `null` frees its space.
 * Each name has a key of its own, so damage to one value leaves the others whole.
 *
 * The first release's tabs erase what their schema refuses. So a new shape, or a new value of a setting,
 * takes a new name, and gives the old one as `earlier`.
 */
export function persisted<T>(name: string, schema: Schema<T>, empty: T, earlier?: Earlier<T>): Persisted<T> {
  if (!opened.has(name)) {
    const current = signal((firstRead(name, schema, earlier) ?? { value: empty }).value);
    opened.set(name, {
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

/** For a value that the first release keeps under `name` too, but only for boards of up to 5 × 8. */
export const widened = <T>(name: string, schema: Schema<T>, empty: T): Persisted<T> =>
  persisted(WIDE + name, schema, empty, { name, schema });

globalThis.addEventListener?.("storage", ({ key }) => {
  batch(() => {
    for (const [name, entry] of opened) if (key === null || key === PREFIX + name) entry.reload();
  });
});

/** The names that start with `prefix`, in storage or, where that is blocked, in memory. */
export function storedNames(prefix: string): string[] {
  const names = [...opened.keys()];
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) names.push(key.slice(PREFIX.length));
  } catch {}
  return [...new Set(names.map((name) => name.replace(WIDE, "")))].filter((name) => name.startsWith(prefix));
}

/** Empties a value, whether or not this page has read it yet. */
export function forget(name: string): void {
  for (const each of [name, WIDE + name]) {
    write(each, null);
    opened.get(each)?.reload();
  }
}
