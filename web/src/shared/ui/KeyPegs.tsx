import { range } from "../../rules/board";
import type { Clue } from "../../rules/clue";

type Kind = "exact" | "misplaced" | "none";

export function KeyPeg({ kind }: { kind: Kind }) {
  return (
    <svg class={`key-peg ${kind}`} viewBox="0 0 12 12" aria-hidden="true">
      <circle cx="6" cy="6" r={kind === "none" ? 1.4 : 5.1} />
    </svg>
  );
}

/** A clue as a picture. Exact comes first, so the order tells nothing about which pegs are meant. */
export function KeyPegs({ clue, pegs }: { clue: Clue; pegs: number }) {
  const kindAt = (index: number): Kind => {
    if (index < clue.exact) return "exact";
    return index < clue.exact + clue.misplaced ? "misplaced" : "none";
  };
  return (
    <span class="key-pegs" style={{ "--key-columns": Math.ceil(pegs / 2) }}>
      {range(pegs).map((index) => (
        <KeyPeg kind={kindAt(index)} />
      ))}
    </span>
  );
}
