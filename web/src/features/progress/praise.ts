import type { EndedGame, Summary } from "./summary";

export type Praise =
  | "firstTry"
  | "flawless"
  | "lucky"
  | "sharp"
  | "justInTime"
  | "wellPlayed"
  | "quick"
  | "gotThere"
  | "unlucky";

/** A word that is true of this game. With no summary, it goes by the tries alone. */
export function praiseFor({ rules, secret, guesses }: EndedGame, summary?: Summary): Praise | null {
  const { skill = 0, luck = 0 } = summary ?? {};
  const tries = guesses.length;
  if (guesses.at(-1) !== secret)
    return tries === rules.attempts && skill >= 85 && luck < 45 ? "unlucky" : null;
  if (tries === 1) return "firstTry";
  if (skill === 100) return "flawless";
  if (luck >= 75 && tries < rules.pegs) return "lucky";
  if (skill >= 90) return "sharp";
  if (tries === rules.attempts) return "justInTime";
  if (skill >= 75) return "wellPlayed";
  if (tries <= rules.pegs) return "quick";
  return summary ? "gotThere" : null;
}
