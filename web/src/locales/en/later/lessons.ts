import { count, number } from "../first/writing";

// What each lesson says. {3} is drawn as colour 3's name and peg, in the player's palette.
export const cluesLesson = {
  title: "Read a clue",
  summary: "Each peg of the secret counts once, even when colours repeat.",
  prompts: [
    "This time you are the referee. Count the pegs with the right colour in the right place first, then those that belong elsewhere.",
    "This guess has {5} twice and {6} twice. What is its clue?",
    "Now the secret repeats its colours too. What is the clue?",
  ],
  explanations: [
    "The second {3} is exact. It uses up the secret’s only {3}, so the first earns nothing. The {1} belongs elsewhere: misplaced.",
    "The first {5} is exact, and the second earns nothing. The secret has one {6}, so two of them earn one misplaced.",
    "The secret has {4} twice, so both count, and the {2} makes three. None is in its place.",
  ],
};

export const coverLesson = {
  title: "Cover many colours first",
  summary: "Find out which colours are there before you worry about their places.",
  prompts: [
    "A first guess is a question, and a row of one colour asks very little. Play a row with at least three colours.",
    "No key peg at all: there is no {1} and no {2}. Ask about at least three colours that you haven’t tried.",
    "Two empty clues, so only {5} and {6} remain. How many codes are still possible?",
  ],
  explanations: [
    "One wide question, and most codes are gone.",
    "Every peg asked about a colour that might be there, so none was wasted.",
    "Two colours for each of four slots: 2 × 2 × 2 × 2. An empty clue is good news.",
  ],
};

export const foundLesson = {
  title: "Count the pegs found",
  summary: "Exact plus misplaced is how many of your pegs are in the secret.",
  prompts: [
    "Forget the places for a moment. How many pegs of this row are somewhere in the secret?",
    "These rows ask about four colours. How many pegs of the secret are {5} or {6}?",
    "All four pegs are found, and none is in its place. Play a row that could be the secret.",
  ],
  explanations: [
    "One exact and two misplaced make three pegs found. Only one of the four has to go.",
    "Each row found one peg, which makes two. The other two must be in colours that no row has tried.",
    "The same four colours, each in a new place. Once every peg is found, only the order is left.",
  ],
};

export const onePegLesson = {
  title: "Change one peg at a time",
  summary: "When you are close, a small change shows which peg the clue meant.",
  prompts: [
    "Two pegs are exact, but which two? Play this row again with just one peg changed.",
    "Only the last peg changed, and the exact count fell. Which colour is in the secret’s last slot?",
    "Only the second peg changed, and the exact count rose. Which colour is in the secret’s second slot?",
  ],
  explanations: [
    "Compare the exact counts. One more: your new peg is right. One fewer: the old one was. The same: neither goes there.",
    "Taking the {4} away lost an exact peg, so it was in its place.",
    "Putting the {6} there gained an exact peg, so that is its place.",
  ],
};

export const checkLesson = {
  title: "Check before you submit",
  summary: "Pretend that your guess is the secret: would each row have had its clue?",
  prompts: [
    "Pretend that the guess below is the secret, and score each row against it. Which row would have had another clue?",
    "Play a row that fits both clues. Check it against each before you submit.",
    "Only one code fits these four rows. Find it, and check it against each.",
  ],
  explanations: [
    "The guess shares its {1} and its {3} with row 2, in the same places. Row 2 would have had two exact pegs, and it had none.",
    "A row that fits every clue can win at once, and if it doesn’t, it still rules out some codes.",
    "It fits every row, so it is the secret. That is the whole method.",
  ],
};

export const lessons = {
  where: (lesson: number, step: number, steps: number) => `Lesson ${lesson} · step ${step} of ${steps}`,
  secret: "Secret",
  guess: "Guess",
  answers: "Answers",
  check: "Check",
  right: "That’s it",
  wrong: "Not that one. Look at the clues again.",
  wrongExact: "Count the exact pegs again: the same colour in the same slot.",
  wrongMisplaced:
    "The exact count is right. Set those pegs aside, then pair off the rest: each peg of the secret counts once.",
  tooFewColours: "Use at least three different colours.",
  triedAlready: "You have already ruled out one of these colours, so that peg asks nothing.",
  changed: (pegs: number) => `You changed ${count(pegs, { one: "peg", other: "pegs" })}. Change exactly one.`,
  narrowed: (before: number, after: number) =>
    `Possible codes: ${number(before)} before, ${number(after)} now`,
  nextStep: "Continue",
  nextLesson: "Next lesson",
  toPuzzles: "Try a puzzle",
};
