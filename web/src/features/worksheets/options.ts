// A worksheet is all in its address, so the same address always gives the same sheets.
import { randomBelow } from "../../rules/board";
import { GRADE_NAMES, type GradeName } from "../learn/puzzles/generate";

export const MOST_PAGES = 40;
const SEEDS = 1_000_000;

export interface Options {
  /** `blank` gives empty boards, to play on paper. */
  level: GradeName | "blank";
  each: 6 | 12;
  pages: number;
  key: boolean;
  seed: number;
}

export const newSeed = (): number => 1 + randomBelow(SEEDS - 1);

const between = (written: string | null, least: number, most: number) =>
  /^\d+$/.test(written ?? "") ? Math.min(Math.max(Number(written), least), most) : undefined;

/** What is missing or makes no sense gets its usual value. */
export function readOptions(query: string): Options {
  const asked = new URLSearchParams(query);
  return {
    level: [...GRADE_NAMES, "blank" as const].find((level) => level === asked.get("level")) ?? "easy",
    each: asked.get("each") === "12" ? 12 : 6,
    pages: between(asked.get("pages"), 1, MOST_PAGES) ?? 1,
    key: asked.get("key") !== "0",
    seed: between(asked.get("seed"), 1, SEEDS) ?? newSeed(),
  };
}

export const queryOf = ({ level, each, pages, key, seed }: Options): string =>
  `?level=${level}&each=${each}&pages=${pages}&key=${Number(key)}&seed=${seed}`;
