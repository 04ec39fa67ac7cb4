import { afterEach, expect, test, vi } from "vitest";
import { stubBrowser } from "../storage/browser.test-support";

const MINUTE = 60_000;

/** A phone whose clock is so far ahead. `error()` is how far its idea of the server's time is ahead. */
async function phone(ahead: number) {
  stubBrowser();
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
  let truth = Date.now();
  const turnClock = (by: number) => vi.setSystemTime(Date.now() + by);
  turnClock(ahead);
  const { serverNow, setServerClock, settingClock } = await import("./serverClock");
  function pass(milliseconds: number) {
    truth += milliseconds;
    vi.advanceTimersByTime(milliseconds);
  }
  function stamp(late: number) {
    const now = new Date(truth).toISOString();
    pass(late);
    return now;
  }
  const show = (visible: boolean) =>
    Object.assign(document, { hidden: !visible }).dispatchEvent(new Event("visibilitychange"));
  return {
    turnClock,
    show,
    error: () => serverNow() - truth,
    ping: (late: number) => setServerClock(stamp(late)),
    read: (out: number, back: number) =>
      settingClock(
        Promise.resolve(out)
          .then(pass)
          .then(() => ({ now: stamp(back) })),
      ),
    sleep(milliseconds: number) {
      show(false);
      truth += milliseconds;
      turnClock(milliseconds);
      show(true);
    },
  };
}

afterEach(() => void vi.useRealTimers());

test.each([5 * MINUTE, -5 * MINUTE])(
  "a clock %i ms out is only as wrong as the quickest answer",
  async (ahead) => {
    const { read, ping, error } = await phone(ahead);
    expect(error()).toBe(ahead);
    await read(20, 4000);
    expect(error()).toBe(-4000);
    ping(30);
    expect(error()).toBe(-30);
    await read(20, 9000);
    await read(9000, 40);
    ping(15_000);
    expect(error()).toBe(-30);
  },
);

test("a clock that jumps, and a phone that sleeps, need no answer", async () => {
  const { read, error, turnClock, sleep } = await phone(0);
  await read(20, 20);
  for (const jump of [5 * MINUTE, -60 * MINUTE]) {
    turnClock(jump);
    expect(error()).toBe(-20);
    sleep(10 * MINUTE);
    expect(error()).toBe(-20);
  }
});

test("a clock put forward out of view passes for sleep until the next answer", async () => {
  const { read, error, turnClock, show } = await phone(0);
  await read(20, 20);
  show(false);
  turnClock(5 * MINUTE);
  show(true);
  await read(20, 20);
  expect(error()).toBe(-20);
});
