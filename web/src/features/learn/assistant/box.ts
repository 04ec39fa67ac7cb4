import * as v from "valibot";
import { textsOf } from "../../../shared/i18n/texts";
import { persisted } from "../../../shared/storage/persisted";
import { type Face, type Look, paletteFace } from "../../../shared/ui/look";

const text = textsOf("assistant");

/** The colours that a box can have, each as one of the palettes'. Most boxes start with the first six. */
const TINTS = {
  red: ["vivid", 4],
  blue: ["vivid", 5],
  green: ["vivid", 3],
  yellow: ["vivid", 2],
  black: ["earth", 5],
  white: ["earth", 6],
  orange: ["vivid", 1],
  brown: ["earth", 8],
  pink: ["vivid", 7],
  grey: ["vivid", 9],
  lilac: ["vivid", 6],
  plum: ["vivid", 10],
  teal: ["vivid", 8],
  sand: ["earth", 7],
  blank: null,
} as const;

export type Tint = keyof typeof TINTS;

export const EVERY_TINT = Object.keys(TINTS) as Tint[];

const STROKE = "m7.5 30.5 23-23 2 2-23 23z";

const shape = v.object({
  pegs: v.picklist(["usual", "digits", "own"]),
  /** Every tint once; a board takes the first ones. */
  tints: v.pipe(
    v.array(v.picklist(EVERY_TINT)),
    v.check((tints) => new Set(tints).size === EVERY_TINT.length),
  ),
  /** What a clue's second number counts. */
  second: v.picklist(["misplaced", "found"]),
});

/** How the real game shows its pegs and gives its clues. */
export type Box = v.InferOutput<typeof shape>;

export const box = persisted<Box>("assistant.box", shape, {
  pegs: "usual",
  tints: EVERY_TINT,
  second: "misplaced",
});

/** The symbol follows the place in the box, since blue and black, for one, share theirs. */
export function tintFace(tint: Tint, colour: number): Face {
  const painted = TINTS[tint];
  if (!painted) return { name: text.blank, paint: "blank", symbol: { path: STROKE } };
  return { ...paletteFace(painted[0], painted[1]), symbol: paletteFace("vivid", colour).symbol };
}

export function boxLook({ pegs, tints }: Box): Look {
  if (pegs === "own") return (colour) => tintFace(tints[colour - 1] as Tint, colour);
  return pegs === "digits" ? "digits" : "vivid";
}

/** Whichever colour had this tint gets the one that it replaces. */
export function withTint(tints: Tint[], colour: number, tint: Tint): Tint[] {
  const replaced = tints[colour - 1] as Tint;
  return tints.map((each) => (each === replaced ? tint : each === tint ? replaced : each));
}

export const withBlankLast = (tints: Tint[], colour: number): Tint[] => {
  const painted = tints.filter((tint) => tint !== "blank");
  return [...painted.slice(0, colour - 1), "blank", ...painted.slice(colour - 1)];
};
