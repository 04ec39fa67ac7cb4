import type { Code } from "../../rules/clue";
import type { Palette } from "../../rules/modes";
import { textsOf } from "./texts";

/** The game's own vocabulary, and the few words that every screen uses. */
export const words = textsOf("words");

export const modeNames = textsOf("modeNames");

export const difficultyNames = textsOf("difficultyNames");

export const colourName = (palette: Palette, colour: number): string => words[palette][colour - 1] ?? "";

export const codeName = (palette: Palette, code: Code): string =>
  [...code].map((peg) => colourName(palette, Number(peg))).join(", ");
