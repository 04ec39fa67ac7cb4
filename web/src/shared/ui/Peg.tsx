import { range } from "../../rules/board";
import type { Code } from "../../rules/clue";
import { codeName } from "../i18n/words";
import { usePalette } from "./palette";
import { SYMBOLS } from "./symbols";

/** One peg, as a picture: whatever holds it gives its name. Its size is the CSS variable `--peg`. */
export function Peg({ colour }: { colour: number }) {
  return (
    <svg class={`peg ${usePalette()} colour-${colour}`} viewBox="0 0 40 40" aria-hidden="true">
      <circle class="rim" cx="20" cy="20" r="19.2" />
      <path d={SYMBOLS[colour - 1]} />
    </svg>
  );
}

const sized = (size?: number) => (size ? { "--peg": `${size}px` } : undefined);

/** A code, which a screen reader hears as its colours. */
export function Pegs({ code, size }: { code: Code; size?: number }) {
  return (
    <span class="pegs" role="img" aria-label={codeName(usePalette(), code)} style={sized(size)}>
      {[...code].map((peg) => (
        <Peg colour={Number(peg)} />
      ))}
    </span>
  );
}

/** A secret that is still to be found. */
export function HiddenPegs({ pegs, size }: { pegs: number; size?: number }) {
  return (
    <span class="pegs" aria-hidden="true" style={sized(size)}>
      {range(pegs).map(() => (
        <span class="hidden-peg">?</span>
      ))}
    </span>
  );
}
