import { count } from "../first/writing";

export const firstSteps = {
  exact: "in its place",
  misplaced: "goes elsewhere",
  absent: "not in the code",
};

export const sets = {
  puzzles: "Puzzles",
  cupOf: (group: string) => `Cup · ${group}`,
  thisWeek: "This week’s cup",
  pitch: "Five codes, the same for all",
  until: (when: string) => `until ${when}`,
  closed: (when: string) => `Closed on ${when}`,
  done: (done: number, all: number) => `${done} of ${all} done`,
  toDo: (codes: number, puzzles: boolean) =>
    puzzles
      ? count(codes, { one: "puzzle to solve", other: "puzzles to solve" })
      : count(codes, { one: "code to crack", other: "codes to crack" }),
  allDone: "All done!",
  code: (place: number, puzzle: boolean) => `${puzzle ? "Puzzle" : "Code"} ${place}`,
  play: (place: number, puzzle: boolean) => `Play ${puzzle ? "puzzle" : "code"} ${place}`,
  oneFits: "Only one code fits these rows",
  results: "See the results",
  standings: "Standings",
  total: "Total",
  howRanked: (missed: number) => `Fewest tries wins. A code that is lost or not played counts as ${missed}.`,
  finishedBy: (people: number) => `${count(people, { one: "member has", other: "members have" })} finished`,
  yourGames: "Your games",
  winners: "Past winners",
  coloursLater: "The colours show once you have finished this code.",
  tooLate: "The deadline has passed",
  askTeacher: "If your teacher gives more time, you can go on from here.",
  isNew: "New",
  cupOver: (rank: number) => (rank === 1 ? "You won the cup!" : `The cup is over: you are number ${rank}`),
  lesson: "Your class is playing",
  joinLesson: "Join the lesson",
  noWork: "Nothing to do for your class right now.",
  forClass: "For your class",
};

export const setProblems = {
  set_closed: "The deadline has passed.",
  wrong_number: "Finish the earlier codes first.",
};
