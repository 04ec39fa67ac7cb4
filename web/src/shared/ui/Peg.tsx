import { range } from "../../rules/board";
import { type Code, coloursIn } from "../../rules/clue";
import { codeName, type Face, faceOf, useLook } from "./look";

/** One peg, as a picture: whatever holds it gives its name. Its size is the CSS variable `--peg`. */
export function Peg({ colour, face }: { colour: number; face?: Face }) {
  const look = useLook();
  const { paint, symbol, name } = face ?? faceOf(look, colour);
  return (
    <svg class={`peg ${paint}`} viewBox="0 0 40 40" aria-hidden="true">
      <circle class="rim" cx="20" cy="20" r="19.2" />
      {symbol ? (
        <path d={symbol.path} />
      ) : (
        <text x="20" y="29">
          {name}
        </text>
      )}
    </svg>
  );
}

const sized = (size?: number) => (size ? { "--peg": `${size}px` } : undefined);

/** A code, which a screen reader hears as its colours. */
export function Pegs({ code, size }: { code: Code; size?: number }) {
  return (
    <span class="pegs" role="img" aria-label={codeName(useLook(), code)} style={sized(size)}>
      {coloursIn(code).map((colour) => (
        <Peg colour={colour} />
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
