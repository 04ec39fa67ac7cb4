import { vi } from "vitest";

// Each tab imports its modules anew, which takes a while on a busy machine.
vi.setConfig({ testTimeout: 60_000 });

/** The little of a browser that storage and the referees use. Modules imported afterwards are a new tab's. */
export function stubBrowser() {
  const items: Record<string, string> = {};
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => Object.assign(items, { [key]: text }),
    removeItem: (key: string) => delete items[key],
  };
  const window = new EventTarget();
  vi.stubGlobal("localStorage", Object.setPrototypeOf(items, methods));
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.resetModules();
  return {
    items,
    window,
    /** Tells every tab that storage has changed, as a browser does a moment later. */
    tellTabs: () => window.dispatchEvent(Object.assign(new Event("storage"), { key: null })),
  };
}

export const stored = (value: unknown, format = 1): string => JSON.stringify({ format, value });
