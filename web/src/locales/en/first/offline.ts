import { count } from "./writing";

export const offline = {
  unrankedToo: "And an unranked game",
  unranked: "Unranked",
  why: "The server can’t be reached, so this game is unranked.",
  rankedWaits: "Your ranked game waits, with its rows.",
  counts: "Unranked: it counts for statistics and level once it is sent.",
  playUnranked: "Play an unranked game meanwhile",
  resumeUnranked: "Resume your unranked game",
  backToRanked: "Back online: go to the ranked game",
  synced: (games: number) =>
    `${count(games, { one: "offline game", other: "offline games" })} added to your statistics.`,
  counted: "Unranked: it counts for statistics and level.",
  rowWaits: (game: string) => `${game}: a row waits to be sent`,
  rowSent: (game: string) => `${game}: your row has been sent.`,
  duel: "Duel",
  round: "Room or race",
};
