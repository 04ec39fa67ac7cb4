import { expect, test } from "vitest";
import { keyFor } from "./retries";

const join = () => keyFor("POST", "/api/v1/groups/A/members", "");
const setRegion = (region: string) => keyFor("PATCH", "/api/v1/me", JSON.stringify({ region }));

test("a change keeps its key until it succeeds", () => {
  const lost = join();
  const again = join();
  expect(again.key).toBe(lost.key);
  again.succeeded();
  expect(join().key).not.toBe(lost.key);
});

test("another body is another change, and so is the first one after it", () => {
  const keys = ["FR", "BE", "FR"].map((region) => setRegion(region).key);
  expect(new Set(keys).size).toBe(3);
});

test("a later change that succeeds may have undone it, so it is asked for afresh", () => {
  const lost = join();
  keyFor("DELETE", "/api/v1/groups/A/members/me", "").succeeded();
  expect(join().key).not.toBe(lost.key);
});

test("neither an earlier change nor the page's own errands take its key away", () => {
  const guess = keyFor("POST", "/api/v1/games/1/guesses", "1122");
  const lost = keyFor("POST", "/api/v1/reports", "text");
  guess.succeeded();
  keyFor("POST", "/api/v1/me/offline-games", "[]").succeeded();
  keyFor("POST", "/api/v1/guests", "").succeeded();
  keyFor("PATCH", "/api/v1/me", JSON.stringify({ time_zone: "Europe/Paris" })).succeeded();
  expect(keyFor("POST", "/api/v1/reports", "text").key).toBe(lost.key);
});
