import type { Board } from "./board";

/** The boards that people know by name. */
export const PRESETS = {
  children: { pegs: 3, colours: 6, repeats: true },
  standard: { pegs: 4, colours: 6, repeats: true },
  blanks: { pegs: 4, colours: 7, repeats: true },
  super: { pegs: 5, colours: 8, repeats: true },
  "super-blanks": { pegs: 5, colours: 9, repeats: true },
  giant: { pegs: 6, colours: 10, repeats: true },
  "bulls-and-cows": { pegs: 4, colours: 10, repeats: false, guesses: "distinct" },
  lock: { pegs: 3, colours: 10, repeats: true },
} satisfies Record<string, Board>;

export type Preset = keyof typeof PRESETS;
