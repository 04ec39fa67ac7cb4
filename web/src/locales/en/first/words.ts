import { facts } from "../../grammar";
import type { Board, Clue } from "../../values";
import { count } from "./writing";

/** The game's own vocabulary, and the few words that every screen uses. */
export const words = {
  earth: ["orange", "yellow", "green", "red", "black", "white", "sand", "brown", "grey", "plum"],
  vivid: ["orange", "yellow", "green", "red", "blue", "lilac", "pink", "teal", "grey", "plum"],
  symbols: ["circle", "triangle", "square", "diamond", "star", "cross", "hexagon", "ring", "heart", "moon"],
  clue: ({ exact, misplaced }: Clue) => `${exact} exact, ${misplaced} misplaced`,
  board: ({ pegs, colours, repeats, guesses }: Board) => {
    if (guesses === "distinct" && colours === 10) return facts(`${pegs} digits`, "all different");
    const usual = repeats ? "repeats" : "no repeats";
    return facts(`${pegs} pegs`, `${colours} colours`, guesses === "distinct" ? "all different" : usual);
  },
  tries: (tries: number) => count(tries, { one: "try", other: "tries" }),
  attempts: (attempts: number) => count(attempts, { one: "attempt", other: "attempts" }),
  points: (points: number) => count(points, { one: "point", other: "points" }),
  repeats: "Repeats",
  assistant: "Assistant",
  back: "Back",
  cancel: "Cancel",
  close: "Close",
  home: "Home",
  howToPlay: "How to play",
  level: (level: number) => `Level ${level}`,
  loading: "Loading…",
  me: "Me",
  pickNickname: "Pick a nickname",
  play: "Play",
  records: "Records",
  retry: "Try again",
  rules: "Rules",
  settings: "Settings",
  share: "Share",
  tryMyCode: "Try my code",
};

export const modeNames = {
  classic: "Classic",
  expert: "Expert",
  "bulls-and-cows": "Bulls and Cows",
  "daily-code": "Code of the day",
  solo: "Solo",
  practice: "Practice",
  "daily-challenge": "Daily challenge",
  custom: "Custom",
  "duel-computer": "Duel against the computer",
  "duel-online": "Online duel",
  "duel-local": "Pass and play",
  room: "Room",
  race: "Race",
  "first-steps": "First steps",
  cup: "Cup",
  homework: "Homework",
};
