import { CloudOff, Ellipsis } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../../rules/board";
import { textsOf } from "../../shared/i18n/texts";
import { changeSetting, setting } from "../../shared/preferences/settings";
import { Icon } from "../../shared/ui/Icon";
import { Pegs } from "../../shared/ui/Peg";
import type { Editor } from "../editor/editor";
import { focusRow } from "../editor/keyboard";
import { Slots } from "../editor/Slots";
import type { Referee } from "../referees/referee";
import { Introduction } from "./HowToPlay";
import { PlayedRows } from "./PlayedRows";

const text = textsOf("board");

// A game with no limit shows this many rows at first, and always a few to come.
const OPEN_ENDED_ROWS = 8;
const INTRODUCED_ROWS = 2;

interface Props {
  referee: Referee;
  editor: Editor;
  marked?: number[];
}

/** The rows: played, waiting for a clue, being made, and to come. */
export function Well({ referee, editor, marked }: Props) {
  const { view, unsent } = referee;
  const stuck = referee.contact !== "inTouch";
  const { pegs, attempts } = view.rules;
  const playing = view.status === "playing";
  const current = view.rows.length + (unsent ? 2 : 1);
  const total = playing ? (attempts ?? Math.max(OPEN_ENDED_ROWS, current + 1)) : view.rows.length;
  const introducing = playing && !setting("introSeen");
  const scroller = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const well = scroller.current as HTMLElement;
    const showLatest = () => {
      const above = well.querySelector<HTMLElement>(".unsent-row") ?? (well.firstElementChild as HTMLElement);
      const own = well.querySelector<HTMLElement>(".current-row")?.offsetHeight ?? 0;
      well.scrollTop = above.offsetTop + above.offsetHeight + own + 12 - well.clientHeight;
    };
    const resizing = new ResizeObserver(showLatest);
    resizing.observe(well);
    showLatest();
    if (view.rows.length >= INTRODUCED_ROWS) changeSetting("introSeen", true);
    return () => resizing.disconnect();
  }, [current, view.rows.length, playing]);

  const copy = (code: string) => {
    editor.copy(code);
    focusRow();
  };

  return (
    <div class={playing ? "well" : "well ended"} style={{ "--pegs": pegs, "--rows": Math.max(total, 1) }}>
      <section class="well-rows" ref={scroller} aria-label={text.rows} tabIndex={playing ? undefined : 0}>
        <PlayedRows
          rows={view.rows}
          label={text.guesses}
          marked={marked}
          onCopy={playing ? copy : undefined}
        />
        {unsent && (
          <div class="row unsent-row">
            <span class="row-number">{current - 1}</span>
            <Pegs code={unsent} />
            <span class={stuck ? "unsent-mark warning" : "unsent-mark soft"}>
              {stuck ? <Icon of={CloudOff} size={16} /> : <Icon of={Ellipsis} size={16} />}
              <span class={stuck ? "" : "unseen"}>{stuck ? text.notSent : text.sending}</span>
            </span>
          </div>
        )}
        {playing && current <= total && (
          <div class="row current-row" key="current">
            <span class="row-number" aria-hidden="true">
              {current}
            </span>
            <Slots editor={editor} label={text.currentRow(current, attempts)} notes />
          </div>
        )}
        {introducing ? (
          <Introduction
            board={view.rules}
            onDone={() => {
              changeSetting("introSeen", true);
              focusRow();
            }}
          />
        ) : (
          range(playing ? Math.max(0, total - current) : 0).map((later) => (
            <div class="row later-row" aria-hidden="true">
              <span class="row-number">{current + later + 1}</span>
              <span class="holes" />
            </div>
          ))
        )}
      </section>
    </div>
  );
}
