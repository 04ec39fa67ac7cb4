import { textsOf } from "../../../shared/i18n/texts";
import { KeyPegs } from "../../../shared/ui/KeyPegs";
import { Tile } from "../../../shared/ui/Tile";
import { bestOf, type RunKind } from "./bests";

const text = textsOf("home");

/** For a puzzle's tile: two clues, then a sign. */
export const cluesPicture = (sign: string) => [
  <KeyPegs clue={{ exact: 1, misplaced: 1 }} pegs={4} />,
  <KeyPegs clue={{ exact: 0, misplaced: 3 }} pegs={4} />,
  <span class="picture-note" data-text={sign} />,
];

export function RunTile({ kind }: { kind: RunKind }) {
  const best = bestOf(kind).value;
  return (
    <Tile
      href={`/puzzles/${kind}`}
      name={text[kind]}
      state={best ? text.best(best) : text[`${kind}Detail`]}
      picture={cluesPicture(kind === "storm" ? "3:00" : "1 2 3")}
    />
  );
}
