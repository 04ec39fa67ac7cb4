import type { Board } from "../../rules/board";
import { textsOf } from "../../shared/i18n/texts";
import { bullsWords } from "../../shared/i18n/words";
import { KeyPeg } from "../../shared/ui/KeyPegs";
import { lookOf } from "../../shared/ui/look";

const usual = textsOf("howToPlay");

interface Props {
  board: Board;
}

const textFor = (board: Board) => (lookOf(board) === "bulls" ? { ...usual, ...bullsWords } : usual);

export function ClueLegend({ board }: Props) {
  const text = textFor(board);
  return (
    <div class="clue-legend">
      <p>{text.goal}</p>
      {(["exact", "misplaced"] as const).map((kind) => (
        <p class="beside">
          <span class="key-pegs">
            <KeyPeg kind={kind} />
          </span>
          <span>
            <strong>{text[kind]}</strong> · {text[`${kind}Means`]}
          </span>
        </p>
      ))}
      <p class="soft">{text.anonymous}</p>
    </div>
  );
}

export function KeyboardLegend({ board }: Props) {
  const text = textFor(board);
  const digits = board.colours > 9 ? "0–9" : `1–${board.colours}`;
  return (
    <>
      <h2>{text.keys}</h2>
      <dl class="keyboard-legend small">
        {[digits, ...text.keyNames].map((key, index) => (
          <>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{[...text.pegUses, ...text.keyUses][index]}</dd>
          </>
        ))}
      </dl>
    </>
  );
}

/** A first visit's explanation. It sits among the empty rows, so it covers nothing. */
export function Introduction({ board, onDone }: Props & { onDone(): void }) {
  return (
    <div class="introduction card small">
      <ClueLegend board={board} />
      <button type="button" class="button" onClick={onDone}>
        {usual.gotIt}
      </button>
    </div>
  );
}

export function HowToPlay({ board }: Props) {
  const text = textFor(board);
  return (
    <>
      <ClueLegend board={board} />
      <h2>{text.controls}</h2>
      {text.touch.map((line) => (
        <p class="small">{line}</p>
      ))}
      <KeyboardLegend board={board} />
    </>
  );
}
