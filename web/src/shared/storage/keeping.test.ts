import { expect, test, vi } from "vitest";
import { askToKeepStorage, keepStorage } from "./keeping";

test.each([
  ["Chrome/140.0 Safari/537.36", 1],
  ["Gecko/20100101 Firefox/140.0", 0],
])("%s is asked unbidden only if it shows no prompt", (userAgent, times) => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { userAgent, storage: { persist } });
  askToKeepStorage();
  expect(persist).toHaveBeenCalledTimes(times);
});

test("plain http has nothing to ask", async () => {
  vi.stubGlobal("navigator", {});
  expect(await keepStorage()).toBe(false);
});
