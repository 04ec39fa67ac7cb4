import type { Rules } from "./game";

export type Palette = "earth" | "vivid";

export interface Mode {
  /** The defaults, where the player has a choice. */
  rules: Rules;
  palette: Palette;
}

const mode = (
  palette: Palette,
  pegs: number,
  colours: number,
  attempts: number | null,
  repeats: boolean,
): Mode => ({ rules: { pegs, colours, attempts, repeats }, palette });

export const MODES = {
  classic: mode("earth", 4, 6, 10, false),
  expert: mode("earth", 5, 8, 10, false),
  "daily-code": mode("earth", 4, 6, 10, false),
  solo: mode("vivid", 4, 6, 12, false),
  practice: mode("vivid", 4, 6, null, true),
  "daily-challenge": mode("vivid", 4, 6, 8, true),
  custom: mode("vivid", 4, 6, 10, true),
  "duel-computer": mode("vivid", 4, 6, 10, true),
  "duel-online": mode("vivid", 4, 6, 10, true),
  "duel-local": mode("vivid", 4, 6, 10, true),
};
