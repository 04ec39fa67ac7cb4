import { expect, test } from "vitest";
import { range } from "../../rules/board";
import { MODES } from "../../rules/modes";
import { newGame } from "../referees/browserReferee";
import { savedGame } from "../referees/savedBrowserGames";
import { copyFromSharedBoard, keepBoard, MOST_KEPT } from "./unscoredGames";

const start = newGame(MODES.custom.rules, "1234");

function play(name: string, ...guesses: string[]) {
  keepBoard(name);
  savedGame(name).value = { id: name, game: { ...start, guesses } };
}

test("room is made by dropping the oldest finished game, then the one opened longest ago", () => {
  const names = range(MOST_KEPT).map((index) => `link.${index}`);
  const dropped = () => names.filter((name) => !savedGame(name).value);
  for (const name of names) play(name, ["link.5", "link.7"].includes(name) ? "1234" : "1122");
  keepBoard("link.0");
  expect(dropped()).toEqual([]);
  play("link.a", "1122");
  expect(dropped()).toEqual(["link.5"]);
  play("link.b", "1122");
  play("link.c", "1122");
  expect(dropped()).toEqual(["link.1", "link.5", "link.7"]);
});

test("the first release's one board for links goes to the link that it was playing", () => {
  savedGame("link").value = { id: "old", game: { ...start, guesses: ["1122"] } };
  copyFromSharedBoard("link.other", "link", { ...start, secret: "4321" });
  copyFromSharedBoard("link.same", "link", start);
  expect([savedGame("link.other").value, savedGame("link.same").value?.id]).toEqual([null, "old"]);
});
