import { expect, test } from "vitest";
import { offerRecord, recordFor } from "./records";

test("fewer tries beat a record; at equal tries, a shorter time does", () => {
  const holderAfter = (game: string, tries: number, milliseconds: number | null) => {
    offerRecord("classic", true, { game, tries, milliseconds });
    return recordFor("classic", true)?.game;
  };
  expect(holderAfter("untimed", 5, null)).toBe("untimed");
  expect(holderAfter("timed", 5, 60_000)).toBe("timed");
  expect(holderAfter("quick but long", 6, 1_000)).toBe("timed");
  expect(holderAfter("equal", 5, 60_000)).toBe("timed");
  expect(holderAfter("quicker", 5, 59_000)).toBe("quicker");
  expect(holderAfter("slow but short", 4, 900_000)).toBe("slow but short");
  expect([recordFor("classic", false), recordFor("expert", true)]).toEqual([undefined, undefined]);
});
