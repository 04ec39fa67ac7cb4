import type { Code } from "../../rules/clue";

export type Mark = "exact" | "misplaced" | "absent";

/** One for each peg of the guess. Neither code has a colour twice. */
export const marksOf = (secret: Code, guess: Code): Mark[] =>
  [...guess].map((peg, place) =>
    secret[place] === peg ? "exact" : secret.includes(peg) ? "misplaced" : "absent",
  );
