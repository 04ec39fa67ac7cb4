import { expect, test } from "vitest";
import { settle, stubNetwork } from "../../shared/api/network.test-support";
import { stubBrowser } from "../../shared/storage/browser.test-support";
import type { Room } from "./room";

const atRound = (round: number) => ({ round, now: `2027-03-01T12:0${round}:00Z`, game: null }) as Room;

test("neither a slow read nor a slow answer to a change undoes a later one", async () => {
  stubBrowser();
  let answer = (_: Room) => {};
  stubNetwork(() => new Promise((resolve) => (answer = (room) => resolve(Response.json(room)))));
  const live = new (await import("./liveRoom")).LiveRoom("K7M4QX");
  const read = async (room: Room, meanwhile = () => {}) => {
    const reading = live.update();
    await settle();
    meanwhile();
    answer(room);
    await reading;
    return live.reading.value?.room.round;
  };

  expect(await read(atRound(1), () => live.show(atRound(2)))).toBe(2);
  expect(await read(atRound(3))).toBe(3);
  live.show(atRound(2));
  expect(live.reading.value?.room.round).toBe(3);
});
