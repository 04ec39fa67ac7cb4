import { ChevronLeft, ChevronRight } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../../../rules/board";
import type { Row } from "../../../rules/clue";
import { Named } from "../../../shared/i18n/Named";
import { textsOf } from "../../../shared/i18n/texts";
import { ClueInWords } from "../../../shared/ui/ClueInWords";
import { dialogIsOpen } from "../../../shared/ui/dialogs";
import { Icon } from "../../../shared/ui/Icon";
import { KeyPegs } from "../../../shared/ui/KeyPegs";
import { HiddenPegs, Pegs } from "../../../shared/ui/Peg";
import { CodesLeft } from "./CodesLeft";

const text = textsOf("reveal");

/** A presenter's clicker sends PageUp and PageDown. */
const STEPS: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

function useStepKeys(step: (by: number) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const by = STEPS[event.key];
      if (!by || event.ctrlKey || event.metaKey || event.altKey || dialogIsOpen()) return;
      event.preventDefault();
      step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/** A won game, a row at a time. The rows to come stay hidden, so that a class can be asked for the next. */
export function BestGame({ board, name, rows }: { board: Board; name?: string | null; rows: Row[] }) {
  const [shown, setShown] = useState(1);
  const list = useRef<HTMLOListElement>(null);
  const step = (by: number) => setShown((before) => Math.min(Math.max(before + by, 1), rows.length));
  useStepKeys(step);
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const row = box.children[shown - 1] as HTMLElement;
    box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
  }, [shown]);
  return (
    <section class="card best-game" style={{ "--rows": rows.length, "--pegs": board.pegs }}>
      <h2>{name ? <Named name={name}>{text.bestBy(name, rows.length)}</Named> : text.best(rows.length)}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long game scrolls */}
      <ol ref={list} class="best-rows" aria-label={text.rows} tabIndex={0}>
        {rows.map((row, index) => (
          <li aria-current={index + 1 === shown ? "step" : undefined} aria-hidden={index >= shown}>
            <span class="soft best-row-number">{index + 1}</span>
            {index < shown ? (
              <>
                <Pegs code={row.code} />
                <KeyPegs clue={row} pegs={board.pegs} />
                <ClueInWords clue={row} />
              </>
            ) : (
              <HiddenPegs pegs={board.pegs} />
            )}
          </li>
        ))}
      </ol>
      <div class="buttons best-steps" data-repeats>
        <button
          type="button"
          class="button"
          aria-label={text.previousRow}
          aria-disabled={shown === 1}
          onClick={() => step(-1)}
        >
          <Icon of={ChevronLeft} />
        </button>
        <button type="button" class="button" aria-disabled={shown === rows.length} onClick={() => step(1)}>
          {text.nextRow}
          <Icon of={ChevronRight} />
        </button>
      </div>
      <CodesLeft board={board} rows={rows.slice(0, shown)} cracked={shown === rows.length} />
    </section>
  );
}
