import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { stored, stubBrowser } from "./browser.test-support";

let browser: ReturnType<typeof stubBrowser>;
beforeEach(() => {
  browser = stubBrowser();
});

async function newTab() {
  vi.resetModules();
  return { ...(await import("./persisted")), ...(await import("./keys")) };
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

const upgraded = async (items: Record<string, unknown>) => {
  for (const [name, value] of Object.entries(items)) browser.items[`pegwise.${name}`] = stored(value);
  await newTab();
  const once = { ...browser.items };
  await newTab();
  expect({ ...browser.items }).toEqual(once);
  return Object.fromEntries(
    Object.entries(once).map(([key, text]) => [key.slice(8), JSON.parse(text).value]),
  );
};

test("what the first release stored moves to today's names, once", async () => {
  const practice = { game: { guesses: ["1122"] } };
  expect(
    await upgraded({
      settings: { language: "fr", theme: "dark" },
      unsynced: [{ id: "old" }],
      offlineGames: [{ player: 7, game: { id: "new" } }],
      hints: { game: "one", given: 2 },
      "game.practice": practice,
    }),
  ).toEqual({
    settings: { theme: "dark" },
    language: "fr",
    offlineGames: [
      { player: null, game: { id: "old" } },
      { player: 7, game: { id: "new" } },
    ],
    hintRows: { game: "one", rows: [1, 1] },
    "game.practice": practice,
  });
});

test("what release 1.1.0 had copied wins over its original, even where it was emptied since", async () => {
  expect(
    await upgraded({
      ...{ match: "old", "copied.wide.match": true, "wide.match": "new" },
      ...{ "server.solo": "ended", "copied.wide.server.solo": true, customRules: "never opened" },
      ...{
        settings: { language: "fr" },
        language: "en",
        "copied.language": true,
        digits: true,
        "share.words": true,
      },
      ...{ hints: { game: "one", given: 2 }, "copied.hintRows": true },
    }),
  ).toEqual({
    match: "new",
    customRules: "never opened",
    settings: { digits: true, sharesCluesInWords: true },
    language: "en",
  });
});
