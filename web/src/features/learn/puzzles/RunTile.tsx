import { textsOf } from "../../../shared/i18n/texts";
import { Tile } from "../../../shared/ui/Tile";
import { bestOf, type RunKind } from "./bests";

const text = textsOf("home");

export function RunTile({ kind }: { kind: RunKind }) {
  const best = bestOf(kind).value;
  return (
    <Tile
      href={`/puzzles/${kind}`}
      name={text[kind]}
      what={text[`${kind}Detail`]}
      earns={best ? text.best(best) : text.daily}
    />
  );
}
