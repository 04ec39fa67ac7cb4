import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Board, isDistinct, MAX_COLOURS } from "../../rules/board";
import { type Clue, type Code, coloursIn, digitOf } from "../../rules/clue";
import type { Palette } from "../../rules/modes";
import { bullsWords, words } from "../i18n/words";
import { setting } from "../preferences/settings";
import { SYMBOLS } from "./symbols";

/** How one colour is drawn and called. With no symbol, it shows its digit. */
export interface Face {
  name: string;
  /** Its classes in pegs.css. */
  paint: string;
  symbol?: { path: string; name?: string };
}

/** How a board shows its colours. `bulls` has digits, and speaks of bulls and cows; a function is a real box. */
export type Look = Palette | "digits" | "bulls" | ((colour: number) => Face);

/** The look of the board on screen. */
export const BoardLook = createContext<Look>("vivid");

export const useLook = (): Look => useContext(BoardLook);

/** Ten colours and no repeats in a guess are Bulls and Cows, whatever the mode. */
export const lookOf = (board: Board, usual: Look = "vivid"): Look =>
  isDistinct(board) && board.colours === MAX_COLOURS && typeof usual === "string" ? "bulls" : usual;

export const paletteFace = (palette: Palette, colour: number): Face => ({
  name: words[palette][colour - 1] ?? "",
  paint: `${palette} colour-${colour}`,
  symbol: { path: SYMBOLS[colour - 1] ?? "", name: words.symbols[colour - 1] },
});

/** The settings may impose digits, or a palette. */
export function faceOf(look: Look, colour: number): Face {
  if (typeof look !== "string") return look(colour);
  if (look === "bulls" || look === "digits" || setting("digits"))
    return { name: digitOf(colour), paint: "digit" };
  const imposed = setting("palette");
  return paletteFace(imposed === "auto" ? look : imposed, colour);
}

export const colourName = (look: Look, colour: number): string => faceOf(look, colour).name;

export const codeName = (look: Look, code: Code): string =>
  coloursIn(code)
    .map((colour) => colourName(look, colour))
    .join(", ");

export const clueText = (clue: Clue, look?: Look): string =>
  (look === "bulls" ? bullsWords : words).clue(clue);
