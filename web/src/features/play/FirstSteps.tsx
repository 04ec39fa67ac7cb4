import { ArrowLeftRight, Check, RotateCcw, Star, X } from "lucide";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useRowEditor } from "../../game/board/savedDraft";
import { Colours } from "../../game/editor/Colours";
import { useCue } from "../../game/editor/cues";
import type { Editor } from "../../game/editor/editor";
import { RowActions } from "../../game/editor/RowActions";
import { Slots } from "../../game/editor/Slots";
import { newGame, useBrowserReferee } from "../../game/referees/browserReferee";
import { type Code, coloursIn, type Row } from "../../rules/clue";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { modeNames, words } from "../../shared/i18n/words";
import { TopBar } from "../../shared/shell/TopBar";
import { moveFocus } from "../../shared/ui/focus";
import { Icon } from "../../shared/ui/Icon";
import { colourName } from "../../shared/ui/look";
import { HiddenPegs, Peg, Pegs } from "../../shared/ui/Peg";
import { marksOf } from "./marks";
import "./firstSteps.css";

const boardText = textsOf("board");
const editorText = textsOf("editor");
const text = textsOf("firstSteps");

const MODE = "first-steps";
const ICONS = { exact: Check, misplaced: ArrowLeftRight, absent: X };

function MarkedRow({ row, secret }: { row: Row; secret: Code }) {
  const colours = coloursIn(row.code);
  return (
    <li>
      {marksOf(secret, row.code).map((mark, place) => (
        <span
          class={`marked-peg ${mark}`}
          role="img"
          aria-label={`${colourName("vivid", colours[place] ?? 0)}, ${text[mark]}`}
        >
          <Peg colour={colours[place] ?? 0} />
          <Icon of={ICONS[mark]} />
        </span>
      ))}
      <span class="unseen">{words.clue(row)}</span>
    </li>
  );
}

/** A child can't read why a colour is refused twice, so the peg moves to its new place instead. */
function useMovingPegs(editor: Editor): void {
  const { slots } = editor.draft;
  useLayoutEffect(() => {
    const latest = editor.lastPlaced ?? slots.length - 1;
    const earlier = slots.findIndex((colour, slot) => colour && slot !== latest && colour === slots[latest]);
    if (earlier >= 0) editor.remove(earlier);
  }, [slots]);
}

/** A board that is played with no word read: a mark under each peg says how it did. */
export default function FirstSteps() {
  const { rules, palette } = MODES[MODE];
  const referee = useBrowserReferee(MODE, () => newGame(rules));
  const editor = useRowEditor(referee, palette);
  const cue = useCue();
  const { rows, status } = referee.view;
  const { secret } = referee.game;
  const [last, won] = [rows.at(-1), status !== "playing"];
  const well = useRef<HTMLElement>(null);
  const again = useRef<HTMLButtonElement>(null);
  useMovingPegs(editor);
  useEffect(() => {
    well.current?.scrollTo(0, well.current.scrollHeight);
    moveFocus(again.current);
  }, [rows.length]);
  const submit = () => {
    const { code } = editor;
    if (!code) return;
    referee.guess(code);
    editor.startNextRow();
    cue(code === secret ? "won" : "clue");
    if (code === secret) import("../progress/confetti").then(({ celebrate }) => celebrate(40), console.warn);
  };
  const submitLabel = [<Icon of={Check} size={30} />, <span class="unseen">{editorText.submit}</span>];
  return (
    <div class="table">
      <main class="board first-steps">
        <TopBar title={modeNames[MODE]} back="/play" />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="first-steps-well" ref={well} aria-label={boardText.rows} tabIndex={0}>
          <div class="hero">{won ? <Pegs code={secret} /> : <HiddenPegs pegs={rules.pegs} />}</div>
          <ol aria-label={boardText.guesses}>
            {rows.map((row) => (
              <MarkedRow row={row} secret={secret} />
            ))}
          </ol>
          {!won && <Slots editor={editor} label={boardText.currentRow(rows.length + 1, null)} />}
        </section>
        <p role="status" class="unseen">
          {last && <strong key={rows.length}>{words.clue(last)}</strong>}
        </p>
        <div class="dock">
          {won ? (
            <>
              <h2 class="first-steps-stars">
                {[0, 1, 2].map(() => (
                  <Icon of={Star} size={44} />
                ))}
                <span class="unseen">{boardText.won(rows.length)}</span>
              </h2>
              <button
                ref={again}
                type="button"
                class="button primary"
                aria-label={boardText.playAgain}
                onClick={() => referee.restart()}
              >
                <Icon of={RotateCcw} size={30} />
              </button>
            </>
          ) : (
            <>
              <Colours editor={editor} />
              <RowActions editor={editor} submit={submit} label={submitLabel} />
            </>
          )}
        </div>
      </main>
    </div>
  );
}
