import { expect, onTestFinished, test } from "vitest";
import type { Row } from "../../rules/clue";
import { MODES } from "../../rules/modes";
import { settle, stubNetwork } from "../../shared/api/network.test-support";
import { stubBrowser } from "../../shared/storage/browser.test-support";

const ROW = { code: "1122", exact: 1, misplaced: 0 };

/** A duel under way, read once, whose referee is in touch. */
async function openDuel() {
  const { window } = stubBrowser();
  const game = { id: "g", rules: MODES["duel-online"].rules, rows: [] as Row[], status: "playing" };
  const asked = stubNetwork((route) => {
    if (route === "GET /duels/d") return Response.json({ id: "d", opponent: "online", game });
    game.rows.push(ROW);
    return Response.json(game);
  });
  await (await import("../../shared/i18n/speak.test-support")).speak("en");
  const live = new (await import("./liveDuel")).LiveDuel("d");
  await live.update();
  const referee = live.reading.value?.play?.referee;
  if (!referee) throw new Error("The duel has no referee.");
  onTestFinished(referee.attach({ justRead: true }));
  await settle();
  return { live, referee, game, asked, window };
}

test("a row played on another device reaches the referee by the duel's read alone", async () => {
  const { live, referee, game, asked, window } = await openDuel();
  game.rows.push(ROW);
  window.dispatchEvent(new Event("online"));
  await settle();
  expect(referee.view.rows).toEqual([ROW]);
  expect(live.reading.value?.duel).not.toHaveProperty("game");
  expect(asked).toEqual(["GET /duels/d", "GET /duels/d"]);
});

test("the duel is behind from the player's own move until it is read again", async () => {
  const { live, referee } = await openDuel();
  referee.guess(ROW.code);
  await settle();
  expect(live.behind).toBe(true);
  await live.update();
  expect(live.behind).toBe(false);
  expect(live.reading.value?.play?.referee).toBe(referee);
});
