import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { type Game, rowsOf, statusOf } from "../../rules/game";
import { MODES } from "../../rules/modes";
import { refusal, settle, stubNetwork } from "../../shared/api/network.test-support";
import type { ApiGame } from "../../shared/api/types";
import { speak } from "../../shared/i18n/speak.test-support";
import { stubBrowser } from "../../shared/storage/browser.test-support";

const notices = vi.hoisted((): string[] => []);
vi.mock("../../shared/ui/messages", () => ({ notify: (text: string) => notices.push(text) }));

const SECRET = "1234";
const { rules } = MODES.solo;

/** One player's Solo games, kept as the contract says. Their ids count from 1. */
class Server {
  games: (Game & { ending?: ApiGame["ending"]; hidden?: boolean })[] = [];
  /** Stands between the page and the server. `serve` lets the request through. */
  meddle: (route: string, serve: () => Response) => Response | Promise<Response> = (_, serve) => serve();

  serve(route: string, body: { number: number; code: string }): Response {
    if (route === "POST /games") {
      if (!this.games.some((game) => !game.hidden && statusOf(game) === "playing"))
        this.games.push({ rules, secret: SECRET, guesses: [], resigned: false });
      return this.present(this.games.length);
    }
    const [, , id, action] = route.split("/");
    const game = this.games[Number(id) - 1];
    if (!game || game.hidden) return refusal(404, "not_found", { rule: game?.ending });
    if (action === "resignation") Object.assign(game, { resigned: true, ending: "given_up" });
    if (action === "guesses" && game.guesses[body.number - 1] !== body.code) {
      if (statusOf(game) !== "playing") return refusal(409, "game_over");
      if (body.number !== game.guesses.length + 1) return refusal(409, "wrong_number");
      game.guesses.push(body.code);
    }
    return this.present(Number(id));
  }

  change(changes: Partial<Server["games"][number]>): void {
    Object.assign(this.games.at(-1) as Game, changes);
  }

  private present(id: number): Response {
    const game = this.games[id - 1] as Server["games"][number];
    const status = statusOf(game);
    const [secret, points] = status === "playing" ? [null, null] : [SECRET, status === "won" ? 200 : 0];
    return Response.json({
      id: String(id),
      rules,
      rows: rowsOf(game),
      status,
      secret,
      points,
      end_reason: game.ending,
    });
  }
}

let server: Server;
let asked: string[];
let browser: ReturnType<typeof stubBrowser>;
let closers: (() => void)[];

beforeEach(() => {
  [server, browser, closers, notices.length] = [new Server(), stubBrowser(), [], 0];
  asked = stubNetwork((route, body) => server.meddle(route, () => server.serve(route, body)));
});
const closeTabs = () => {
  for (const close of closers.splice(0)) close();
};
afterEach(closeTabs);

async function openTab() {
  vi.resetModules();
  const { api, callAsPlayer } = await import("../../shared/api/client");
  await speak("en");
  const { ServerReferee } = await import("./serverReferee");
  const open = () => callAsPlayer(() => api.POST("/api/v1/games", { body: { mode: "solo" } }));
  const referee = new ServerReferee("solo", rules, open);
  closers.push(referee.attach());
  await settle();
  return referee;
}
type Tab = Awaited<ReturnType<typeof openTab>>;

function reload(): Promise<Tab> {
  closeTabs();
  return openTab();
}

async function play(tab: Tab, code: string): Promise<Tab> {
  tab.guess(code);
  await settle();
  return tab;
}

const seen = ({ view, unsent, contact }: Tab) => ({
  rows: view.rows.map((row) => row.code),
  unsent,
  contact,
});
const letThrough = () => (server.meddle = (_, serve) => serve());
const cutOff = () => (server.meddle = () => Promise.reject(new TypeError()));
const loseAnswers = () => (server.meddle = (_, serve) => Promise.reject(serve()));

describe("lost answers", () => {
  test("a guess waits, and is then played once", async () => {
    const tab = await openTab();
    loseAnswers();
    await play(tab, "1122");
    await settle(500);
    expect(seen(tab)).toEqual({ rows: [], unsent: "1122", contact: "unreachable" });
    letThrough();
    await settle(1000);
    expect(seen(tab)).toEqual({ rows: ["1122"], unsent: null, contact: "inTouch" });
    expect([server.games[0]?.guesses, notices]).toEqual([["1122"], []]);
  });

  test.each([
    ["the winning guess", (tab: Tab) => tab.guess(SECRET), "won"],
    ["giving up", (tab: Tab) => tab.resign(), "lost"],
  ])("after %s, a reload shows the result and starts no game", async (_, end, status) => {
    const tab = await openTab();
    loseAnswers();
    end(tab);
    await settle();
    letThrough();
    expect((await reload()).view).toMatchObject({ id: "1", status, secret: SECRET });
    expect(server.games).toHaveLength(1);
  });

  test("a silent server is slow after three seconds, and its late answer counts", async () => {
    const tab = await openTab();
    let answer = () => {};
    server.meddle = (_, serve) => new Promise((done) => (answer = () => done(serve())));
    await play(tab, "1122");
    expect(tab.contact).toBe("inTouch");
    await settle(3000);
    expect(seen(tab)).toEqual({ rows: [], unsent: "1122", contact: "slow" });
    answer();
    await settle();
    expect(seen(tab)).toEqual({ rows: ["1122"], unsent: null, contact: "inTouch" });
  });

  test("a board that has been left sends nothing more", async () => {
    const tab = await openTab();
    cutOff();
    await play(tab, "1122");
    closeTabs();
    asked.length = 0;
    await settle(60_000);
    expect(asked).toEqual([]);
  });
});

describe("a finished game", () => {
  test("stays, with its points and with no server, until the player asks for another", async () => {
    await play(await openTab(), SECRET);
    asked.length = 0;
    const tab = await reload();
    expect([tab.view.status, tab.view.points, asked]).toEqual(["won", 200, []]);
    tab.restart();
    await settle();
    expect((await reload()).view).toMatchObject({ id: "2", status: "playing" });
  });

  test("that ended on another device shows its result, unless the player has asked for a game", async () => {
    await play(await openTab(), "1122");
    server.change({ guesses: ["1122", SECRET] });
    const before = { ...browser.items };
    expect((await reload()).view.status).toBe("won");

    Object.assign(browser.items, before);
    cutOff();
    const tab = await reload();
    letThrough();
    tab.restart();
    await settle();
    expect(tab.view).toMatchObject({ id: "2", rows: [] });
  });
});

describe("refusals", () => {
  test("a game that the server won't open is not asked for again until the player does", async () => {
    server.meddle = () => refusal(403, "pass_required");
    const tab = await openTab();
    letThrough();
    browser.window.dispatchEvent(new Event("online"));
    await settle(60_000);
    expect([tab.contact, tab.problem?.code, server.games]).toEqual(["refused", "pass_required", []]);
    tab.restart();
    await settle();
    expect([tab.contact, tab.problem, tab.view.id]).toEqual(["inTouch", undefined, "1"]);
  });

  test("too many requests: it says so once, and sends the guess when the wait is over", async () => {
    const tab = await openTab();
    server.meddle = () => refusal(429, "rate_limited", {}, { "Retry-After": "60" });
    await play(tab, "1122");
    await settle(60_000);
    letThrough();
    await settle(59_000);
    expect([tab.unsent, notices]).toEqual(["1122", [expect.stringContaining("Too many")]]);
    await settle(1000);
    expect(seen(tab).rows).toEqual(["1122"]);
  });

  test("a refused guess comes back with the server's reason", async () => {
    const tab = await openTab();
    server.meddle = (route, serve) => (route.endsWith("guesses") ? refusal(403, "suspended") : serve());
    await play(tab, "1122");
    expect([tab.unsent, tab.refused, notices]).toEqual([
      null,
      { code: "1122" },
      [expect.stringContaining("suspended")],
    ]);
  });

  test.each([
    ["moved on in another tab or on another device", { guesses: ["5566"] }, "1"],
    ["time had run out", { resigned: true, ending: "out_of_time" }, "1"],
    ["had already ended", { resigned: true, ending: "given_up" }, "1"],
    ["That day had closed", { hidden: true, ending: "out_of_time" }, "2"],
  ] as [string, Parameters<Server["change"]>[0], string][])(
    "a guess that comes too late says: %s",
    async (why, change, shown) => {
      const tab = await openTab();
      server.change(change);
      await play(tab, "1122");
      expect([tab.view.id, tab.refused, notices]).toEqual([
        shown,
        { code: "1122" },
        [expect.stringContaining(why)],
      ]);
      expect(server.games.flatMap((game) => game.guesses)).not.toContain("1122");
    },
  );

  test("a game that goes while it is on screen is not replaced unasked", async () => {
    const tab = await openTab();
    server.change({ hidden: true });
    document.dispatchEvent(new Event("visibilitychange"));
    await settle();
    expect([tab.problem?.code, server.games.length]).toEqual(["game_gone", 1]);
    tab.restart();
    await settle();
    expect(tab.view.id).toBe("2");
  });
});

describe("a session that ended", () => {
  async function signedOutWithAGuess() {
    const tab = await play(await openTab(), "1122");
    server.meddle = () => refusal(401, "not_signed_in", { rule: "ended" });
    asked.length = 0;
    return play(tab, "3344");
  }

  test("keeps the board and the guess, through a reload, and sends it once the player is back", async () => {
    const kept = { rows: ["1122"], unsent: "3344", contact: "signedOut" };
    expect(seen(await signedOutWithAGuess())).toEqual(kept);
    browser.window.dispatchEvent(new Event("online"));
    await settle(60_000);
    expect(asked).toEqual(["POST /games/1/guesses"]);
    const tab = await reload();
    expect(seen(tab)).toEqual(kept);

    letThrough();
    (await import("../../shared/api/session")).beginSession();
    await settle();
    expect(seen(tab)).toEqual({ rows: ["1122", "3344"], unsent: null, contact: "inTouch" });
    expect([notices, server.games.length, asked.includes("POST /guests")]).toEqual([[], 1, false]);
  });

  test("gives the next player a game of their own, without the guess", async () => {
    const tab = await signedOutWithAGuess();
    server.change({ hidden: true });
    letThrough();
    (await import("./savedServerGames")).forgetServerGames();
    (await import("../../shared/api/session")).beginSession();
    await settle();
    expect([tab.view.id, seen(tab), notices]).toEqual([
      "2",
      { rows: [], unsent: null, contact: "inTouch" },
      [],
    ]);
  });
});

describe("another tab", () => {
  test("shows each row and the result, and keeps the result while the first plays on", async () => {
    const [first, second] = [await openTab(), await openTab()];
    await play(first, "1122");
    browser.tellTabs();
    expect(seen(second).rows).toEqual(["1122"]);
    await play(first, SECRET);
    browser.tellTabs();
    first.restart();
    browser.tellTabs();
    await play(first, "5566");
    browser.tellTabs();
    await settle();
    expect([second.view.status, seen(second).rows, seen(first).rows]).toEqual([
      "won",
      ["1122", SECRET],
      ["5566"],
    ]);
    expect([server.games.length, notices]).toEqual([2, []]);
  });

  test("ends the game and could not keep its result: this one asks for it", async () => {
    const tab = await openTab();
    server.change({ guesses: [SECRET] });
    delete browser.items["pegwise.server.solo"];
    browser.tellTabs();
    await settle();
    expect([tab.view.status, server.games.length]).toEqual(["won", 1]);
  });

  test("sends the same waiting guess, which is played once", async () => {
    const [first, second] = [await openTab(), await openTab()];
    cutOff();
    await play(first, "1122");
    browser.tellTabs();
    letThrough();
    browser.window.dispatchEvent(new Event("online"));
    await settle();
    expect([seen(first).rows, seen(second).rows, server.games[0]?.guesses]).toEqual([
      ["1122"],
      ["1122"],
      ["1122"],
    ]);
    expect(notices).toEqual([]);
  });
});
