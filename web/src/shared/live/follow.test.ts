import { expect, onTestFinished, test, vi } from "vitest";
import { refusal, settle } from "../api/network.test-support";
import { stubBrowser } from "../storage/browser.test-support";
import type { Watch } from "./follow";
import { stubEvents } from "./server.test-support";

const ROOM = { code: "K7M4QX" };

async function openPage() {
  const { window } = stubBrowser();
  const [{ follow }, session] = await Promise.all([
    import("./follow"),
    import("../api/session"),
    import("./stream"),
  ]);
  const server = stubEvents();
  /** `reads()` counts those since it was last called. */
  async function watch(changes: Partial<Watch> = {}) {
    const read = vi.fn(async (): Promise<unknown> => true);
    const given: Watch = { event: "room", subject: ROOM.code, read, pollEvery: 2000, ...changes };
    const following = follow(() => given);
    onTestFinished(following.stop);
    await settle();
    await vi.dynamicImportSettled();
    await settle();
    const reads = () => {
      const { length } = read.mock.calls;
      read.mockClear();
      return length;
    };
    return { ...following, given, read, reads };
  }
  function show(visible: boolean) {
    Object.assign(document, { hidden: !visible }).dispatchEvent(new Event("visibilitychange"));
    return settle();
  }
  return { server, watch, show, window, ...session };
}

test("one stream serves all who listen; each reads on its own events, and nobody polls", async () => {
  const { server, watch } = await openPage();
  const onEvent = vi.fn();
  const [room, duels] = [await watch({ onEvent }), await watch({ event: "duel", subject: null })];
  // Once at the start, and once for what happened before they were listening.
  expect([room.reads(), duels.reads()]).toEqual([2, 2]);
  await server.send("room", { code: "OTHER2" });
  await server.pass(60);
  expect([room.reads(), duels.reads()]).toEqual([0, 0]);
  await server.send("room", { ...ROOM, round: 2 });
  expect([room.reads(), duels.reads()]).toEqual([1, 0]);
  await server.send("duel", { id: "d" });
  expect([room.reads(), duels.reads()]).toEqual([0, 1]);
  expect(onEvent.mock.calls).toEqual([[{ ...ROOM, round: 2 }]]);

  room.stop();
  duels.stop();
  await settle(1000);
  const next = await watch();
  await server.pass(8);
  expect([server.asked.length, server.open().length]).toEqual([1, 1]);
  next.stop();
  await settle(2000);
  expect(server.open()).toEqual([]);
});

test("events during a read bring one more after it, and a failed read is tried again", async () => {
  const { server, watch } = await openPage();
  const { read, reads } = await watch();
  reads();
  let answer = (_: unknown) => {};
  read.mockImplementationOnce(() => new Promise((resolve) => (answer = resolve)));
  for (let event = 0; event < 5; event++) await server.send("room", ROOM);
  expect(reads()).toBe(1);
  read.mockRejectedValueOnce(new Error("lost")).mockRejectedValueOnce(new Error("lost"));
  answer(true);
  await settle();
  expect(reads()).toBe(1);
  await server.pass(30);
  expect(reads()).toBe(2);
});

test("an answer of false ends the watch and its stream, until a read is asked for", async () => {
  const { server, watch } = await openPage();
  await watch({ read: async () => false });
  expect(server.asked).toEqual([]);
  const { read, reads, refresh } = await watch();
  read.mockResolvedValueOnce(false);
  await server.send("room", ROOM);
  reads();
  await server.pass(30);
  expect([reads(), server.open()]).toEqual([0, []]);
  refresh();
  await settle();
  await vi.dynamicImportSettled();
  await settle();
  expect([reads(), server.open().length]).toEqual([2, 1]);
});

test("a stream that drops is opened again, and what was missed meanwhile is read", async () => {
  const { server, watch } = await openPage();
  const { reads } = await watch();
  reads();
  await server.cut();
  expect([reads(), server.open().length]).toEqual([1, 0]);
  await settle(1000);
  expect([reads(), server.open().length]).toEqual([1, 1]);
  await server.pass(30);
  expect(reads()).toBe(0);
});

test("a silent death is noticed within 20 seconds, or at once when the page or the network is back", async () => {
  const { server, watch, show, window } = await openPage();
  const { reads } = await watch();
  reads();
  server.silent = true;
  await server.pass(17);
  expect(reads()).toBe(0);
  server.silent = false;
  await server.pass(2);
  expect([reads(), server.asked.length, server.open().length]).toEqual([2, 2, 1]);

  await show(false);
  await server.pass(60);
  expect([reads(), server.open().length]).toEqual([0, 0]);
  await show(true);
  expect([reads(), server.open().length]).toEqual([2, 1]);

  window.dispatchEvent(new Event("online"));
  await settle();
  expect(reads()).toBeGreaterThan(1);
  expect([server.asked.length, server.open().length]).toEqual([4, 1]);
});

test.each([
  ["buffers", { silent: true }],
  ["forbids", { refusal: () => new Response("Blocked", { status: 403 }) }],
  ["answers with a page of its own for", { refusal: () => new Response("<h1>Sign in</h1>\n\n") }],
])("behind a proxy that %s the stream, the page polls, and asks for it ever less often", async (_, proxy) => {
  const { server, watch } = await openPage();
  Object.assign(server, proxy);
  const { reads, given, pace } = await watch();
  await server.pass(200);
  expect(reads()).toBe(101);
  expect(server.asked.length).toBeLessThan(13);

  given.pollEvery = 1000;
  pace();
  await server.pass(1);
  expect(reads()).toBe(1);

  Object.assign(server, { silent: false, refusal: undefined });
  await server.pass(72);
  reads();
  await server.pass(16);
  expect([reads(), server.open().length]).toEqual([0, 1]);
});

test("a refusal for want of a player is not asked again until the player changes", async () => {
  const { server, watch, beginSession, lastPlayer, sessionEnded } = await openPage();
  server.refusal = () => refusal(401, "not_signed_in");
  const { reads } = await watch();
  await server.pass(120);
  expect([server.asked.length, reads()]).toEqual([1, 61]);

  server.refusal = undefined;
  beginSession();
  await settle();
  const [first] = server.open();
  lastPlayer.value = { id: 7, level: 1 };
  await settle();
  lastPlayer.value = { id: 7, level: 2 };
  await settle();
  expect([first?.open, server.asked.length, server.open().length]).toEqual([false, 3, 1]);
  sessionEnded.value = true;
  await server.pass(10);
  expect([server.asked.length, server.open()]).toEqual([3, []]);
});
