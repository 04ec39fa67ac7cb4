import { count, list, number } from "../first/writing";

const either = (items: string[]) => list(items, "disjunction");

function pegs(amount: string, colour: string): string {
  const plural = amount === "one" ? "" : "s";
  return /\d/.test(colour) ? `${amount} ${colour}${plural}` : `${amount} ${colour} peg${plural}`;
}

export const certainties = {
  places: ["first", "second", "third", "fourth", "fifth", "sixth"],
  amounts: ["one", "two", "three", "four", "five", "six"],
  absent: (colours: string[]) => `no ${either(colours)}`,
  at: (colour: string, place: string) => `${colour} is ${place}`,
  not_at: (colour: string, places: string[]) => `${colour} is not ${either(places)}`,
  exactly: (colour: string, amount: string) => `exactly ${pegs(amount, colour)}`,
  at_least: (colour: string, amount: string) => `at least ${pegs(amount, colour)}`,
  at_most: (colour: string, amount: string) => `at most ${pegs(amount, colour)}`,
};

export const review = {
  title: "Review",
  rows: "Row by row",
  won: (tries: number) => `Cracked in ${count(tries, { one: "try", other: "tries" })}`,
  lost: (tries: number) => `Not cracked after ${count(tries, { one: "try", other: "tries" })}`,
  averages: (skill: number, luck: number) => `Skill ${skill} · Luck ${luck}`,
  codes: (before: number, after: number) => `Codes left: from ${number(before)} to ${number(after)}`,
  skill: "Skill",
  luck: "Luck",
  better: "Better:",
  betterProbe: "Better, as a probe:",
  hinted: "Known from hints:",
  playedBy: (player: string) => `Played by ${player}`,
  certain: "Now certain",
  retry: "Retry from here",
  retryRow: (row: number) => `Retry from here: row ${row}`,
  retrying: (row: number) => `Retry from row ${row}`,
  backToReview: "Back to the review",
  legend: "What the figures mean",
  arrowMeans: "The arrow goes from the codes that were possible before the row to those left after it.",
  skillMeans:
    "says how well your guess narrows the codes down on average, whatever the secret: 100 is as good as it gets.",
  luckMeans: "says how kind the clue was: 50 is ordinary, and 90 beats nine possible secrets in ten.",
  probeMeans: "A probe can’t be the code: it uses its slots, even known ones, to ask about what is left.",
  firstRowsOnly: (rows: number) =>
    `Skill, luck and certainties cover the first ${rows} rows. Later rows show the codes left.`,
  shortlisted:
    "This board has too many guesses to compare them all, so some rows were compared with a shortlist. The codes left are exact.",
  noRows: "This game has no row to review.",
  damaged: "This review can’t be opened",
  damagedDetail: "Part of its address is missing or mistyped. Open it again from the game.",
};
