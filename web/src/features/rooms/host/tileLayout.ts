import type { Rules } from "../../../rules/game";

// Lengths are in em of a tile's text, unless they say pixels. wall.css draws what is measured here.
const GAP = 0.3;
const ROOMY = { width: 11.4, height: 3.7 };
const COMPACT = { width: 10, height: 1.55, tallest: 2.2 };
const PADDING = 1;
const NAME_HEIGHT = 1.95;
const CLUE_HEIGHT = 1.6;
const KEY_PITCH = 0.66;
const CLUE_MARGIN = 0.27;

const LARGEST_PIXELS = 52;
const COMPACT_PIXELS = 20;
/** Below this, tiles give up their second line. */
const ROOMY_PIXELS = 16;
/** Below this, the wall scrolls instead. */
const LEAST_PIXELS = 13;

export interface Size {
  width: number;
  height: number;
}

export interface TileLayout {
  columns: number;
  fontPixels: number;
  heightPixels: number;
  /** One line for each player. */
  compact: boolean;
  /** How many of a player's latest clues a tile holds. */
  clues: number;
}

/** The number of columns that gives the largest text; of several that do, the most. */
function largest(box: Size, count: number, tile: Size, least: number) {
  let best = { columns: 1, fontPixels: 0 };
  const most = Math.max(1, Math.min(count, Math.floor(box.width / (least * tile.width))));
  for (let columns = 1; columns <= most; columns++) {
    const rows = Math.ceil(count / columns);
    const fontPixels = Math.min(
      box.width / (columns * tile.width),
      box.height / (rows * tile.height),
      LARGEST_PIXELS,
    );
    if (fontPixels >= best.fontPixels) best = { columns, fontPixels };
  }
  return best;
}

/** Lays `count` tiles out in a box of pixels, as large as they can be. */
export function layTiles(
  box: Size,
  count: number,
  { pegs, attempts }: Pick<Rules, "pegs" | "attempts">,
): TileLayout {
  const roomy = largest(box, count, ROOMY, ROOMY_PIXELS);
  const compact = roomy.fontPixels < ROOMY_PIXELS;
  const best = compact ? largest(box, count, COMPACT, LEAST_PIXELS) : roomy;
  const { columns } = best;
  const fontPixels = Math.min(
    Math.max(best.fontPixels, LEAST_PIXELS),
    compact ? COMPACT_PIXELS : LARGEST_PIXELS,
  );
  const share = box.height / Math.ceil(count / columns) / fontPixels;
  const clueWidth = Math.ceil(pegs / 2) * KEY_PITCH + CLUE_MARGIN;
  const across = Math.floor((box.width / columns / fontPixels - GAP - PADDING) / clueWidth);
  const lines = Math.min(
    Math.floor((share - NAME_HEIGHT) / CLUE_HEIGHT),
    Math.ceil((attempts ?? 1) / across),
  );
  const tallest = compact ? COMPACT.tallest : NAME_HEIGHT + lines * CLUE_HEIGHT + PADDING / 2;
  const height = Math.min(Math.max(share, COMPACT.height), tallest);
  return {
    columns,
    fontPixels,
    heightPixels: (height - GAP) * fontPixels,
    compact,
    clues: compact ? 1 : across * lines,
  };
}
