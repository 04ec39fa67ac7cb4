import { count, list, number } from "../first/writing";

const games = (amount: number) => count(amount, { one: "game", other: "games" });

export const praise = {
  firstTry: "First try, what luck!",
  flawless: "Flawless!",
  lucky: "Fortune smiled on you!",
  sharp: "Sharp!",
  justInTime: "Just in time!",
  wellPlayed: "Well played!",
  quick: "That was quick!",
  gotThere: "You got there!",
  unlucky: "Good play, unkind clues.",
};

export const figures = {
  recent: (skills: number[]) => `Skill in your latest games: ${list(skills.map(number))}`,
  bestOfWeek: "Your best game this week",
  newLevel: (level: string) => `${level} reached`,
  streak: (wins: number) => `${number(wins)} wins in a row`,
  bestStreak: (wins: number) => `${number(wins)} wins in a row: your best`,
  missed: (row: number) => `One code was left at row ${row}: solve it`,
  skill: "skill",
  luck: "luck",
  points: "points",
  details: "Details",
  meaning:
    "Out of 100. Skill is how well your guesses narrowed the codes down, and luck how kind the clues were.",
  levelUp: (level: string) => `${level}!`,
  sendCode: "Send this code to a friend",
  sum: (left: number, multiplier: string) => `(100 + 10 × ${left} left) × ${multiplier}`,
};

export const skill = {
  title: "Skill",
  graph: "Your skill over time",
  on: (skill: number, day: string) => `${skill} on ${day}`,
  up: (points: number, over: number) => `Up ${points} in ${games(over)}.`,
  means:
    "It says how well your guesses narrow the codes down, whatever your luck: 100 is the best there is. Classic, Expert, Bulls and Cows and Practice don’t count.",
  mean: "Over the last 20 games that you played out",
  after: (left: number) =>
    `It shows after ${count(left, { one: "more game", other: "more games" })}, played to the end.`,
};

const seen = (what: string) => (showing: number, all: number) =>
  `In ${showing} of your last ${games(all)}, ${what}.`;

export const insights = {
  costliest: "What costs you most",
  examples: "Games that show it",
  cost: (points: number) => `That takes ${count(points, { one: "point", other: "points" })} off your skill.`,
  contradictions: "Guesses that a clue had ruled out",
  contradictionsSeen: seen("you spent a row on a code that an earlier row had ruled out, and learnt little"),
  contradictionsAdvice: "Before you send a row, check it against each clue.",
  contradictionsPractice: "Learn to check a guess",
  weak_openings: "Weak openings",
  weak_openingsSeen: seen("your first row left far more codes than it had to"),
  weak_openingsAdvice: "Open with three or four different colours.",
  weak_openingsPractice: "Learn to open",
  missed_wins: "Certain wins, missed",
  missed_winsSeen: seen("only one code was left and you played another"),
  missed_winsAdvice: "After a few rows, stop and work it out.",
  missed_winsPractice: "Solve your missed wins",
  practisePuzzles: "Practise with puzzles",
};
