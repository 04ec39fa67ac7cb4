import { count } from "../first/writing";

/** For what follows a daily: how everyone did, and the archive. */
export const pastDailies = {
  everyone: "How everyone did",
  chart: "Players by tries",
  players: (players: number) => count(players, { one: "player", other: "players" }),
  average: (tries: number) => `Average: ${count(tries, { one: "try", other: "tries" })}`,
  aheadOf: (percent: number) => `You beat ${percent}% of the others`,
  groups: "In your groups",
  firstInGroup: "You are the first to play",
  among: (beaten: number, level: number, better: number) =>
    [beaten && `ahead of ${beaten}`, level && `level with ${level}`, better && `behind ${better}`]
      .filter(Boolean)
      .join(", "),
  which: "Daily",
  empty: "No day has closed yet. Come back tomorrow.",
  stillOpen: "This day has not closed yet.",
  unscored: (day: string) => `${day} · unscored`,
  explanation: "Once a day has closed for everyone, its code can be played again, unscored.",
};

export const pastDailyProblems = {
  unknown_day: "There is no daily for this day.",
  not_found: "There is no daily for this day.",
};
