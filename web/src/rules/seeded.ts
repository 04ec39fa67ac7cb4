// A change here changes the puzzles of addresses that people have kept, and every site's Codes of the day.

/** Gives a whole number from 0 to `limit` - 1. */
export type Draw = (limit: number) => number;

/** A linear congruential generator, read from its high bits. */
export function seeded(seed: number): Draw {
  let state = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** The same draws for the same text. It is hashed by FNV-1a, since plain http has no `crypto.subtle`. */
export const seededBy = (text: string): Draw =>
  seeded(
    new TextEncoder().encode(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5),
  );
