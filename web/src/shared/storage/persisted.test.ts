import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { stored, stubBrowser } from "./browser.test-support";

let browser: ReturnType<typeof stubBrowser>;
beforeEach(() => {
  browser = stubBrowser();
});

function newTab() {
  vi.resetModules();
  return import("./persisted");
}

test("a later release's value is neither erased nor replaced, and the tab goes on in memory", async () => {
  const later = stored({ count: 7 }, 2);
  browser.items["pegwise.count"] = later;
  const { persisted, forget, storageTrouble } = await newTab();
  const count = persisted("count", v.number(), 0);
  expect(count.value).toBe(0);
  count.value = 3;
  browser.tellTabs();
  expect(count.value).toBe(3);
  forget("count");
  expect(browser.items["pegwise.count"]).toBe(later);
  expect(storageTrouble.value).toEqual({ kind: "newer" });
});

test("a tab follows what another writes, and leaves alone what it can't read", async () => {
  const { persisted, storageTrouble } = await newTab();
  const theme = persisted("theme", v.picklist(["light", "dark"]), "light");
  for (const written of ["dark", "sepia"]) {
    browser.items["pegwise.theme"] = stored(written);
    browser.tellTabs();
    expect([theme.value, browser.items["pegwise.theme"]]).toEqual(["dark", stored(written)]);
  }
  expect(storageTrouble.value).toBeNull();
});

test.each(["{", "null", "7", stored("seven"), stored(7, 0)])(
  "%s is damage, dropped with a notice",
  async (text) => {
    browser.items["pegwise.count"] = text;
    const { persisted, storageTrouble } = await newTab();
    expect(persisted("count", v.number(), 0).value).toBe(0);
    expect([storageTrouble.value, Object.keys(browser.items)]).toEqual([{ kind: "unreadable" }, []]);
  },
);

test("a value under a new name is copied once from the old one, which stays", async () => {
  const schema = v.pipe(
    v.number(),
    v.transform((count) => [count]),
  );
  const counts = async () =>
    (await newTab()).persisted("counts", v.nullable(v.array(v.number())), null, { name: "count", schema });
  browser.items["pegwise.count"] = stored(7);
  expect((await counts()).value).toEqual([7]);
  browser.items["pegwise.count"] = stored(8);
  expect((await counts()).value).toEqual([7]);
  (await counts()).value = null;
  expect((await counts()).value).toBeNull();
  expect(browser.items["pegwise.count"]).toBe(stored(8));
});

test("a widened value leaves the first release's key alone, and is listed and forgotten with it", async () => {
  browser.items["pegwise.server.custom"] = stored(8);
  const { widened, storedNames, forget } = await newTab();
  const colours = widened("server.custom", v.nullable(v.number()), null);
  expect(colours.value).toBe(8);
  colours.value = 10;
  expect([browser.items["pegwise.server.custom"], storedNames("server.")]).toEqual([
    stored(8),
    ["server.custom"],
  ]);
  forget("server.custom");
  expect([colours.value, browser.items["pegwise.server.custom"]]).toEqual([null, undefined]);
});
