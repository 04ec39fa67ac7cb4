import { PlayedRows } from "../../game/board/PlayedRows";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { ClueInWords } from "../../shared/ui/ClueInWords";
import { KeyPegs } from "../../shared/ui/KeyPegs";
import { Pegs } from "../../shared/ui/Peg";
import { useDialog } from "../../shared/ui/useDialog";
import { progress, type Side } from "./side";
import "./race.css";

const text = textsOf("duel");

function RivalRows({ rival: { name, rows } }: { rival: Side }) {
  if (!rows.length) return <p class="soft small">{text.oneForOne}</p>;
  return (
    <div class="small-board" style={{ "--pegs": rows[0]?.code.length }}>
      <PlayedRows rows={rows} label={text.rowsOf(name)} />
    </div>
  );
}

/** The opponent's rows, beside the board on a wide screen. */
export function RivalCard({ rival }: { rival: Side }) {
  return (
    <div class="card stack rival-card">
      <div class="beside">
        <h2 class="grow" translate={false}>
          {rival.name}
        </h2>
        <span class="chip">{progress(rival)}</span>
      </div>
      <RivalRows rival={rival} />
    </div>
  );
}

/** The opponent's latest row, under the board on a phone; it opens the others. */
export function RivalStrip({ rival }: { rival: Side }) {
  const openDialog = useDialog();
  const last = rival.rows.at(-1);
  return (
    <>
      <button
        type="button"
        class="rival-strip"
        aria-haspopup="dialog"
        onClick={() => openDialog(text.rowsOf(rival.name), () => <RivalRows rival={rival} />)}
      >
        <span class="grow">
          <strong translate={false}>{rival.name}</strong> <span class="soft">{progress(rival)}</span>
        </span>
        {last && (
          <span class="rival-row" key={rival.rows.length}>
            <Pegs code={last.code} />
            <KeyPegs clue={last} pegs={last.code.length} />
            <ClueInWords clue={last} />
          </span>
        )}
      </button>
      <p class="unseen" aria-live="polite">
        {last && text.rivalPlayed(rival.name, rival.rows.length, words.clue(last))}
      </p>
    </>
  );
}
