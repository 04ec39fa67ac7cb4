import { textsOf } from "./texts";

/** The game's own vocabulary, and the few words that every screen uses. */
export const words = textsOf("words");

/** What Bulls and Cows says in place of colours and key pegs. */
export const bullsWords = textsOf("bulls");

export const modeNames = textsOf("modeNames");
