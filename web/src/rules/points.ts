import type { Board } from "./board";
import type { Rules } from "./game";

export type Difficulty = "beginner" | "standard" | "advanced" | "expert";

/** In hundredths, which keeps the arithmetic exact. */
export const MULTIPLIERS: Record<Difficulty, number> = {
  beginner: 75,
  standard: 100,
  advanced: 140,
  expert: 180,
};

// More attempts than this buy no points.
const PAID_ATTEMPTS = 12;

export function difficulty({ pegs, colours }: Board): Difficulty {
  if (colours >= 7) return "expert";
  if (pegs >= 5) return "advanced";
  return colours >= 5 ? "standard" : "beginner";
}

export const triesLeft = (rules: Rules, tries: number): number =>
  Math.max(0, Math.min(rules.attempts ?? PAID_ATTEMPTS, PAID_ATTEMPTS) - tries);

/** What a win in `tries` earns, rounded once, half up. */
export function winPoints(rules: Rules, tries: number, duelBonus = false): number {
  const hundredths = (100 + 10 * triesLeft(rules, tries)) * MULTIPLIERS[difficulty(rules)];
  return Math.floor((hundredths * (duelBonus ? 5 : 4) + 200) / 400);
}
