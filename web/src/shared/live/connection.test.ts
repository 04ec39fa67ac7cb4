import { expect, onTestFinished, test, vi } from "vitest";
import { refusal, settle } from "../api/network.test-support";
import { Connection } from "./connection";
import type { LiveEvent } from "./listener";
import { stubEvents } from "./server.test-support";

function openWindow() {
  const heard: LiveEvent["fields"][] = [];
  const connection = new Connection({
    hear: ({ name, fields }) => name === "ping" || heard.push(fields),
    connected() {},
  });
  onTestFinished(() => connection.close());
  return { connection, heard };
}

test("eight windows share one stream, whichever of them closes, freezes or has an earlier clock", async () => {
  const server = stubEvents();
  const windows = Array.from({ length: 8 }, openWindow);
  async function expectOneStreamForAll(id: number) {
    await server.pass(8);
    await server.send("duel", { id });
    expect(server.open()).toHaveLength(1);
    for (const { connection, heard } of windows)
      expect([connection.up, heard.splice(0)]).toEqual([true, [{ id }]]);
  }
  await expectOneStreamForAll(1);

  const holder = openWindow();
  await settle();
  holder.connection.close();
  await expectOneStreamForAll(2);

  vi.setSystemTime(Date.now() - 300_000);
  windows.push(openWindow());
  await expectOneStreamForAll(3);

  vi.setSystemTime(Date.now() + 600_000);
  const frozen = openWindow();
  await settle();
  Object.assign([...server.channels].at(-1) ?? {}, { postMessage() {} });
  frozen.connection.close();
  await server.pass(19);
  await expectOneStreamForAll(4);
});

test("windows that are signed out don't wake each other for ever", async () => {
  const server = stubEvents();
  server.refusal = () => refusal(401, "not_signed_in");
  Array.from({ length: 3 }, openWindow);
  await server.pass(120);
  expect(server.asked).toHaveLength(3);
});

test.each([
  [0, [500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]],
  [1, [1000, 2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000]],
])("with a draw of %i, streams that are cut at once are asked for after %j ms", async (draw, pauses) => {
  const server = stubEvents();
  const random = vi.spyOn(Math, "random").mockReturnValue(draw);
  onTestFinished(() => random.mockRestore());
  openWindow();
  async function nextPause() {
    await settle();
    await server.cut();
    const cutAt = performance.now();
    vi.advanceTimersToNextTimer();
    return Number(server.asked.at(-1)) - cutAt;
  }
  for (const pause of pauses) expect(await nextPause()).toBe(pause);
  await server.pass(8);
  expect(await nextPause()).toBe(pauses[0]);
});

test("a server that is full is left alone for as long as it asks", async () => {
  const server = stubEvents();
  server.refusal = () => refusal(503, "unavailable", {}, { "Retry-After": "30" });
  openWindow();
  await settle();
  await server.pass(30);
  expect(server.asked).toHaveLength(1);
  await server.pass(1);
  expect(server.asked).toHaveLength(2);
});

test("events are whole however the network cuts them up", async () => {
  const server = stubEvents();
  const { heard } = openWindow();
  const text =
    ': comment\n\nevent: room\ndata: {"code": "é"}\n\nevent:duel\ndata:{"id": 1}\n\nevent: duel\ndata: {';
  for (const byte of new TextEncoder().encode(text)) server.open()[0]?.write(Uint8Array.of(byte));
  await settle();
  expect(heard).toEqual([{ code: "é" }, { id: 1 }]);
});
