import { useMemo } from "preact/hooks";
import { textsOf } from "../../../shared/i18n/texts";
import { here } from "../../../shared/shell/location";
import type { RouteProps } from "../../../shared/shell/navigation";
import { goBack } from "../../../shared/shell/navigation";
import { UnscoredGame } from "../coach/UnscoredGame";
import { knownAt, readFragment } from "./address";
import { Damaged } from "./Damaged";

const text = textsOf("review");

/** The reviewed game with its rows taken back, from the row that `parameter` counts from 1. */
export default function RetryGame({ parameter }: RouteProps) {
  const row = Number(parameter);
  const retry = useMemo(() => {
    const read = readFragment(here().hash);
    if (!read?.game.guesses[row - 1]) return null;
    const game = { ...read.game, guesses: read.game.guesses.slice(0, row - 1) };
    const reviewed = { hints: read.hints.filter((played) => played < row), player: read.player };
    const name = `retry.${row}${here().hash}`;
    return {
      name,
      game,
      reviewed,
      known: knownAt(read, row),
      palette: read.palette,
      back: `/review${here().hash}`,
    };
  }, [row]);
  if (!retry) return <Damaged />;
  const { reviewed, ...board } = retry;
  const next = (
    <button type="button" class="button primary" onClick={() => goBack(retry.back)}>
      {text.backToReview}
    </button>
  );
  // A daily's secret can come here, while others are still looking for it.
  return (
    <UnscoredGame
      earlierName={`retry-${row}`}
      linksRestart
      title={text.retrying(row)}
      ending={{ next, reviewed, keepSecret: true }}
      {...board}
    />
  );
}
