import { BookOpen, Ellipsis, Flag } from "lucide";
import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Palette } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { bullsWords, words } from "../../shared/i18n/words";
import { TopBar } from "../../shared/shell/TopBar";
import { confirm, openDialog } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { BoardLook, lookOf, useLook } from "../../shared/ui/look";
import { useCue } from "../editor/cues";
import type { Editor } from "../editor/editor";
import { focusRow } from "../editor/keyboard";
import { RowRemarks } from "../editor/RowActions";
import type { GameView, Referee } from "../referees/referee";
import { Dock } from "./Dock";
import type { EndingProps } from "./Ending";
import { type BoardExtras, useBoardExtras } from "./extras";
import { ClueLegend, HowToPlay, KeyboardLegend } from "./HowToPlay";
import { Well } from "./Well";
import "./board.css";
import "./well.css";

const text = textsOf("board");

export interface BoardProps {
  referee: Referee;
  /** From `useRowEditor`. */
  editor: Editor;
  palette: Palette;
  title: string;
  /** Set where the title is someone's name, which a browser must not translate. */
  titleIsName?: boolean;
  subtitle?: ComponentChildren;
  back?: string;
  /** In the top bar, before the menu. */
  tools?: ComponentChildren;
  /** What giving up would do, where it does more than end the game and show its code. */
  giveUpDetail?: string;
  /** More entries for the menu. */
  Menu?: ComponentType;
  /** Between the rows and the clue. */
  children?: ComponentChildren;
  /** Just above the clue. */
  remark?: ComponentChildren;
  /** On the clue's line, after it. */
  besideClue?: ComponentChildren;
  /** Beside the board, on a wide screen only, above the reminders. */
  aside?: ComponentChildren;
  /** Rows to draw attention to, counted from 1. */
  marked?: number[];
  ending?: EndingProps;
  /** In place of the rows. */
  well?: ComponentChildren;
  /** In place of the colours, or of the result. */
  dock?: ComponentChildren;
}

/** The board can change under its menu, so `board` gives it as it is now. */
function openMenu(board: { current: BoardProps }, { MenuLinks }: BoardExtras): void {
  const { referee, Menu: More } = board.current;
  const giveUp = async () => {
    const { id } = referee.view;
    const agreed = await confirm(
      text.giveUpTitle,
      board.current.giveUpDetail ?? text.giveUpEnds,
      text.giveUp,
    );
    if (agreed && referee.view.status === "playing" && (id ?? referee.view.id) === referee.view.id)
      referee.resign();
  };
  openDialog(text.menu, () => (
    <div class="menu">
      {More && <More />}
      <button
        type="button"
        onClick={() => openDialog(words.howToPlay, () => <HowToPlay board={referee.view.rules} />)}
      >
        <Icon of={BookOpen} size={20} />
        {words.howToPlay}
      </button>
      <MenuLinks game={referee.view} />
      {referee.view.status === "playing" && (
        <button type="button" onClick={giveUp}>
          <Icon of={Flag} size={20} />
          {text.giveUp}
        </button>
      )}
    </div>
  ));
}

/** Marks each clue and the end with a cue, and gives a new game's row the focus. */
function useTurns({ id, rows, status }: GameView): void {
  const cue = useCue();
  const seen = useRef({ id, tries: rows.length, status });
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = { id, tries: rows.length, status };
    if (before.status !== "playing") {
      if (status === "playing") focusRow();
    } else if (before.id === id && status !== "playing") cue(status);
    else if (before.id === id && rows.length > before.tries) cue("clue");
  }, [id, rows.length, status]);
}

function contactTrouble({ contact, unsent }: Referee): string | undefined {
  if (contact === "slow") return unsent ? text.slowRow : text.slow;
  if (contact === "unreachable") return unsent ? text.noConnection : text.needsServer;
}

function Remarks({ referee, editor, remark, besideClue }: BoardProps) {
  const { rows, rules, status } = referee.view;
  const last = rows.at(-1);
  const playing = status === "playing";
  const trouble = playing && contactTrouble(referee);
  const bulls = useLook() === "bulls";
  return (
    <>
      {playing && <RowRemarks editor={editor} />}
      {trouble && (
        <p class="warning small" role="alert">
          {trouble}
        </p>
      )}
      {remark}
      <div class="clue-line">
        {/* A new node per row, so the same clue twice is read twice. */}
        <p role="status" class={bulls ? "unseen" : undefined}>
          {last && <strong key={rows.length}>{words.clue(last)}</strong>}
        </p>
        {bulls && last && (
          <p>
            <strong>{bullsWords.clue(last)}</strong>
          </p>
        )}
        {besideClue}
        <p class="warning small" aria-live="polite">
          {playing && rows.length + 1 === rules.attempts && text.lastAttempt}
        </p>
      </div>
    </>
  );
}

/** The one board, for every mode. */
export function Board(props: BoardProps) {
  const { referee, editor, title, subtitle, back = "/" } = props;
  const { view } = referee;
  const extras = useBoardExtras();
  useTurns(view);
  const playedHere = useRef<string | null>(null);
  if (view.status === "playing") playedHere.current = view.id;
  const latest = useRef(props);
  latest.current = props;
  const menu = (
    <button type="button" class="icon-button" aria-label={text.menu} onClick={() => openMenu(latest, extras)}>
      <Icon of={Ellipsis} />
    </button>
  );
  return (
    <BoardLook.Provider value={lookOf(view.rules, props.palette)}>
      <div class={view.status === "playing" ? "table" : "table ended"}>
        <main class="board">
          <TopBar
            title={title}
            titleIsName={props.titleIsName}
            subtitle={subtitle ?? words.board(view.rules)}
            back={back}
            tools={[props.tools, menu]}
          />
          {props.well || <Well referee={referee} editor={editor} marked={props.marked} />}
          <div class="remarks">
            {props.children}
            <Remarks {...props} />
          </div>
          {props.dock ||
            (view.status === "playing" ? (
              <Dock referee={referee} editor={editor} />
            ) : (
              <extras.Ending
                referee={referee}
                palette={props.palette}
                fresh={playedHere.current === view.id}
                {...props.ending}
              />
            ))}
        </main>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <aside class="board-aside stack" aria-label={words.howToPlay} tabIndex={0}>
          {props.aside}
          <div class="card stack">
            <h2>{words.howToPlay}</h2>
            <ClueLegend board={view.rules} />
          </div>
          <div class="card stack">
            <KeyboardLegend board={view.rules} />
          </div>
        </aside>
      </div>
    </BoardLook.Provider>
  );
}
