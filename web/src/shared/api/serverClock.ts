let slept = 0;
let serverAhead: number | undefined;

/** Milliseconds that go on through sleep, whatever is done to the device's clock while the page is in view. */
export const monotonicNow = (): number => performance.now() + slept;

/**
 * Takes a time that the server has just given, in answer to a request made at `askedAt` by `monotonicNow`.
 * An answer only ever comes late, so it sets the clock back only if its whole journey can't explain it.
 */
export function setServerClock(now: string, askedAt = -Infinity): void {
  const given = Date.parse(now);
  const [least, most] = [given - monotonicNow(), given - askedAt];
  if (serverAhead === undefined || serverAhead < least || serverAhead > most) serverAhead = least;
}

/** Sets the clock by a read that has just left. Not for a change, whose answer may be an earlier one again. */
export async function settingClock<T extends { now: string }>(read: Promise<T>): Promise<T> {
  const askedAt = monotonicNow();
  const answer = await read;
  setServerClock(answer.now, askedAt);
  return answer;
}

/** The server's time in milliseconds, however wrong the device's clock is. */
export const serverNow = (): number =>
  serverAhead === undefined ? Date.now() : monotonicNow() + serverAhead;

// `performance.now()` stands still while a phone sleeps, and only the device's clock can say for how long.
const drift = () => Date.now() - performance.now();
let driftBefore = drift();
globalThis.document?.addEventListener("visibilitychange", () => {
  if (!document.hidden) slept += Math.max(0, drift() - driftBefore);
  driftBefore = drift();
});
