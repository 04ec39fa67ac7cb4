import { PlayedRows } from "../../game/board/PlayedRows";
import { textsOf } from "../../shared/i18n/texts";
import { Pegs } from "../../shared/ui/Peg";
import { progress, type Side, settled } from "./side";
import "./race.css";

const boardText = textsOf("board");
const text = textsOf("duel");

function Column({ side, label }: { side: Side; label: string }) {
  return (
    <div class="small-board">
      <h2 translate={false}>{side.name}</h2>
      <p class="soft small">{progress(side)}</p>
      {side.secret && (
        <p class="row to-crack">
          <span class="unseen">{boardText.secretWas} </span>
          <Pegs code={side.secret} />
        </p>
      )}
      <PlayedRows rows={side.rows} label={label} />
    </div>
  );
}

interface Props {
  mine: Side;
  theirs: Side;
  /** Puts mine on the right. */
  swapped?: boolean;
}

/** The end of a duel: each side's rows, under the secret that it had to crack. */
export function BothBoards({ mine, theirs, swapped }: Props) {
  const columns = [
    <Column side={settled(mine, theirs)} label={boardText.guesses} />,
    <Column side={settled(theirs, mine)} label={text.rowsOf(theirs.name)} />,
  ];
  return (
    <div class="well" style={{ "--pegs": mine.secret?.length }}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="both-boards" aria-label={text.bothBoards} tabIndex={0}>
        {swapped ? columns.reverse() : columns}
      </section>
    </div>
  );
}
