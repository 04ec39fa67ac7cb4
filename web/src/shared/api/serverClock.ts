let aheadOfDevice = 0;

/** Takes the time from an answer that has just come. */
export function setServerClock(now: string): void {
  aheadOfDevice = Date.parse(now) - Date.now();
}

/** The server's time in milliseconds, however wrong the device's clock is. */
export const serverNow = (): number => Date.now() + aheadOfDevice;
