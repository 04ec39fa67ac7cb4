import { expect, test, vi } from "vitest";
import { Problem, Unreachable } from "./problems";
import { RetryTimer } from "./retryTimer";
import type { Schemas } from "./types";

vi.useFakeTimers();

function waitAfter(timer: RetryTimer, failure: unknown = new Unreachable()): number {
  const before = Date.now();
  timer.after(failure);
  vi.runAllTimers();
  return Date.now() - before;
}

test("waits double up to five seconds, and start again after a success", () => {
  const task = vi.fn();
  const timer = new RetryTimer(task);
  expect([1, 2, 3, 4, 5, 6].map(() => waitAfter(timer))).toEqual([500, 1000, 2000, 4000, 5000, 5000]);
  timer.after(new Unreachable());
  timer.stop();
  vi.runAllTimers();
  expect(task).toHaveBeenCalledTimes(6);
  expect(waitAfter(timer)).toBe(500);
});

test("it waits as long as the server asks", () => {
  const tooMany = new Problem({ status: 429 } as Schemas["Problem"], 90);
  expect(waitAfter(new RetryTimer(() => {}), tooMany)).toBe(90_000);
});
