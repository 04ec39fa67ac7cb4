import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Palette } from "../rules/modes";
import { setting } from "../settings/settings";

const SHARED = ["#F28C28", "#F7D038", "#2FA86B", "#C92F3A"];

export const FILLS: Record<Palette, string[]> = {
  earth: [...SHARED, "#23211E", "#FFFFFF", "#DCC59A", "#7A4A2B"],
  vivid: [...SHARED, "#2456C9", "#B48BEA", "#F9B4CF", "#0B6E75"],
};

/** The palette of the mode on screen. */
export const ModePalette = createContext<Palette>("vivid");

/** A mode's palette, unless the settings impose one. */
export function shownPalette(ofMode: Palette): Palette {
  const imposed = setting("palette");
  return imposed === "auto" ? ofMode : imposed;
}

export const usePalette = (): Palette => shownPalette(useContext(ModePalette));
