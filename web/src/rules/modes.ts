import type { Rules } from "./game";

export type Palette = "earth" | "vivid";

/** What a mode means is in these, never in its name. */
export interface Traits {
  /** What the player may change in the rules. */
  choice: "none" | "repeats" | "custom";
  referee: "browser" | "server";
  countsFor: "nothing" | "records" | "points";
  palette: Palette;
  needsPass: boolean;
  /** How a game comes about: its player asks for one, each day has one, or a duel, a room or a set deals it. */
  kind: "single" | "daily" | "duel" | "room" | "set";
  /** Whether the secret to crack is drawn at random, or can be set by another player. */
  secretFrom: "draw" | "player";
  /** Whether a player can have several games open at once. */
  manyOpen: boolean;
}

export interface Mode extends Traits {
  /** The defaults, where the player has a choice. */
  rules: Rules;
}

const USUAL = {
  choice: "none",
  referee: "server",
  countsFor: "points",
  palette: "vivid",
  needsPass: false,
  kind: "single",
  secretFrom: "draw",
  manyOpen: false,
} as const satisfies Traits;

/** A row names the traits in which it differs from `USUAL`. */
const mode = <const Own extends Partial<Traits>>(
  [pegs, colours, attempts, repeats, guesses]: [number, number, number | null, boolean, "distinct"?],
  own: Own,
): { rules: Rules } & Omit<typeof USUAL, keyof Own> & Own => ({
  rules: { pegs, colours, attempts, repeats, guesses },
  ...USUAL,
  ...own,
});

const FOR_RECORDS = { countsFor: "records", palette: "earth" } as const;
const SET = { kind: "set", countsFor: "nothing", manyOpen: true } as const;
const DUEL = { kind: "duel", needsPass: true } as const;
const FRIENDS_DUEL = { ...DUEL, choice: "custom", secretFrom: "player" } as const;

export const MODES = {
  classic: mode([4, 6, 10, false], { ...FOR_RECORDS, choice: "repeats", referee: "browser" }),
  expert: mode([5, 8, 10, false], { ...FOR_RECORDS, choice: "repeats", referee: "browser" }),
  "bulls-and-cows": mode([4, 10, 12, false, "distinct"], { countsFor: "records", referee: "browser" }),
  "daily-code": mode([4, 6, 10, false], { ...FOR_RECORDS, kind: "daily" }),
  solo: mode([4, 6, 12, false], {}),
  practice: mode([4, 6, null, true], { referee: "browser", countsFor: "nothing" }),
  "first-steps": mode([3, 4, null, false, "distinct"], { referee: "browser", countsFor: "nothing" }),
  "daily-challenge": mode([4, 6, 8, true], { kind: "daily", needsPass: true }),
  custom: mode([4, 6, 10, true], { choice: "custom", needsPass: true }),
  "duel-computer": mode([4, 6, 10, true], DUEL),
  "duel-online": mode([4, 6, 10, true], { ...FRIENDS_DUEL, manyOpen: true }),
  "duel-local": mode([4, 6, 10, true], { ...FRIENDS_DUEL, referee: "browser", countsFor: "nothing" }),
  room: mode([4, 6, 10, true], {
    kind: "room",
    choice: "custom",
    countsFor: "nothing",
    secretFrom: "player",
    manyOpen: true,
  }),
  race: mode([4, 6, 10, true], { kind: "room", countsFor: "nothing", needsPass: true }),
  cup: mode([4, 6, 10, true], SET),
  homework: mode([4, 6, 10, true], { ...SET, choice: "custom" }),
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;

export type ModeWith<Wanted extends Partial<Traits>> = {
  [Name in ModeName]: (typeof MODES)[Name] extends Wanted ? Name : never;
}[ModeName];

/** The names of the modes that have all these traits, in the table's order. */
export const modesWith = <const Wanted extends Partial<Traits>>(wanted: Wanted) =>
  (Object.keys(MODES) as ModeName[]).filter((name): name is ModeWith<Wanted> =>
    Object.entries(wanted).every(([trait, value]) => MODES[name][trait as keyof Traits] === value),
  );
