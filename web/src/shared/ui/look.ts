import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Palette } from "../../rules/modes";
import { setting } from "../preferences/settings";

/** The palette of the mode on screen. */
export const ModePalette = createContext<Palette>("vivid");

/** A mode's palette, unless the settings impose one. */
export function shownPalette(ofMode: Palette): Palette {
  const imposed = setting("palette");
  return imposed === "auto" ? ofMode : imposed;
}

export const usePalette = (): Palette => shownPalette(useContext(ModePalette));
