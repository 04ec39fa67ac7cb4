import { randomId } from "../storage/randomId";

/** The page sends these of its own accord, so they don't show that the player has moved on. */
const UNASKED = /\/(guests|offline-games|reading|seen|solver\/\w+) |\/me {"time_zone"/;

/** The changes that have not succeeded, oldest first, by method and address. In memory: some hold passwords. */
const unsettled = new Map<string, { body: string; key: string }>();

/** Gives a change its `Idempotency-Key`: the same one until it succeeds, however often it is sent. */
export function keyFor(method: string, url: string, body: string): { key: string; succeeded(): void } {
  const route = `${method} ${url}`;
  let change = unsettled.get(route);
  if (change?.body !== body) {
    change = { body, key: randomId() };
    unsettled.delete(route);
    unsettled.set(route, change);
  }
  const succeeded = () => {
    if (unsettled.get(route) !== change) return;
    // This change may have undone an earlier one, which is a new wish if the player asks for it again.
    for (const earlier of unsettled.keys()) {
      if (earlier === route || !UNASKED.test(`${url} ${body}`)) unsettled.delete(earlier);
      if (earlier === route) return;
    }
  };
  return { key: change.key, succeeded };
}
