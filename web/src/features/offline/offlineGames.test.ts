import { beforeEach, expect, test, vi } from "vitest";
import { MODES } from "../../rules/modes";
import { refusal, settle, stubNetwork } from "../../shared/api/network.test-support";
import { speak } from "../../shared/i18n/speak.test-support";
import { stored, stubBrowser } from "../../shared/storage/browser.test-support";

vi.mock("../../shared/ui/messages", () => ({ notify: () => {} }));

const [ANN, BEN] = [1, 2];
let cookie: number | "ended" | "no network";
let received: [player: unknown, game: string][];
let browser: ReturnType<typeof stubBrowser>;

beforeEach(() => {
  [cookie, received, browser] = ["no network", [], stubBrowser()];
  vi.stubGlobal("navigator", { userAgent: "" });
  vi.stubGlobal("location", { pathname: "/" });
  stubNetwork((route, body: { games: { id: string }[] }) => {
    if (cookie === "no network") throw new TypeError();
    if (cookie === "ended") return refusal(401, "not_signed_in", { rule: "ended" });
    if (route === "GET /me") return Response.json({ id: cookie, level: 1 });
    const added = body.games.map(({ id }) => id);
    for (const id of added) received.push([cookie, id]);
    return Response.json({ added });
  });
});

async function annWinsOffline() {
  browser.items["pegwise.player"] = stored({ id: ANN, level: 1 });
  await speak("en");
  const unsynced = await import("./offlineGames");
  (await import("./outbox")).startOutbox();
  const game = { rules: MODES.solo.rules, secret: "1234", guesses: ["1234"], resigned: false };
  unsynced.keepToSync({ id: "Ann's", game });
  await settle();
  return unsynced;
}

async function signIn(player: number) {
  cookie = player;
  (await import("../../shared/api/session")).beginSession();
  await (await import("../../shared/session/me")).loadMe();
  await settle(5000);
}

test("an offline game waits through an ended session and another's visit, for its own player", async () => {
  const { offlineGamesAdded } = await annWinsOffline();
  cookie = "ended";
  await settle(5000);
  expect((await import("../../shared/api/session")).sessionEnded.value).toBe(true);
  await signIn(BEN);
  expect([received, offlineGamesAdded.value]).toEqual([[], 0]);
  await signIn(ANN);
  expect([received, offlineGamesAdded.value]).toEqual([[[ANN, "Ann's"]], 1]);
});

test("it is not sent with a cookie that has become another player's meanwhile", async () => {
  await annWinsOffline();
  cookie = BEN;
  await settle(5000);
  expect(received).toEqual([]);
});

test("a merged guest's games go to the account", async () => {
  const { releaseOfflineGames } = await annWinsOffline();
  await signIn(BEN);
  releaseOfflineGames(ANN);
  await settle();
  expect(received).toEqual([[BEN, "Ann's"]]);
});

test("a deleted player's games leave the device", async () => {
  (await annWinsOffline()).dropOfflineGames(ANN);
  expect(JSON.stringify(browser.items)).not.toContain("Ann's");
});

test("what another tab adds is sent too, once", async () => {
  await annWinsOffline();
  await signIn(ANN);
  await settle();
  const game = { id: "old", secret: "1234", guesses: [], finished_at: "" };
  browser.items["pegwise.offlineGames"] = stored([{ player: null, game }]);
  browser.tellTabs();
  await settle();
  await settle(60_000);
  expect(received.map(([, game]) => game)).toEqual(["Ann's", "old"]);
});
