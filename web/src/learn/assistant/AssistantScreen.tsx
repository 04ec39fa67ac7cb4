import { useMemo, useRef, useState } from "preact/hooks";
import { Screen } from "../../app/Screen";
import { EMPTY } from "../../editor/draft";
import { Editor } from "../../editor/editor";
import { words } from "../../i18n/words";
import { type Board, range } from "../../rules/board";
import type { Clue, Code, Row } from "../../rules/clue";
import { confirm } from "../../ui/dialogs";
import { announce } from "../../ui/messages";
import { MAX_ROWS } from "../askSolver";
import { ClueFields } from "../ClueFields";
import { Complaint, RowBuilder } from "../exercise";
import { BoardFields } from "./BoardFields";
import { EnteredRows } from "./EnteredRows";
import { clueFault, sheet } from "./sheet";
import { text } from "./texts";
import { useAdvice } from "./useAdvice";
import "./assistant.css";

/** The row being entered, but for its pegs. `editing` is the row that it will replace, counted from 1. */
interface Entry {
  clue: Clue;
  editing: number | null;
  refusal?: { why: string; turn: number };
}

const BLANK: Entry = { clue: { exact: 0, misplaced: 0 }, editing: null };

/** As much of `code` as this board can hold. */
const fitted = (code: Code, { pegs, colours }: Board): Code =>
  range(pegs)
    .map((slot) => (Number(code[slot]) <= colours ? code[slot] : EMPTY))
    .join("");

export default function AssistantScreen() {
  const { board, rows } = sheet.value;
  const editor = useMemo(() => new Editor(board, "vivid"), [board.pegs, board.colours]);
  const [entry, setEntry] = useState(BLANK);
  const form = useRef<HTMLElement>(null);
  const focusForm = () => form.current?.querySelector<HTMLElement>(".slots")?.focus({ preventScroll: true });

  const enter = (code: Code, next = entry) => {
    editor.copy(fitted(code, board));
    setEntry(next);
    focusForm();
    form.current?.scrollIntoView({ block: "nearest" });
  };
  const reset = () => {
    editor.startNextRow();
    setEntry(BLANK);
  };
  const keep = (kept: Row[]) => {
    sheet.value = { board, rows: kept };
  };
  const save = (code: Code) => {
    const place = Math.min(entry.editing ?? Infinity, rows.length + 1);
    const why = place > MAX_ROWS ? text.tooManyRows(MAX_ROWS) : clueFault(entry.clue, board.pegs);
    if (why) return setEntry({ ...entry, refusal: { why, turn: (entry.refusal?.turn ?? 0) + 1 } });
    keep([...rows.slice(0, place - 1), { code, ...entry.clue }, ...rows.slice(place)]);
    announce(text.saved(place, words.clue(entry.clue)));
    reset();
    document.querySelector(".advice-place")?.scrollIntoView({ block: "nearest" });
  };
  const edit = (place: number) => {
    const { code, ...clue } = rows[place - 1] as Row;
    enter(code, { clue, editing: place });
  };
  const remove = (place: number) => {
    keep(rows.filter((_, index) => index + 1 !== place));
    announce(text.removed(place));
    if (entry.editing === place) reset();
    else if (entry.editing && entry.editing > place) setEntry({ ...entry, editing: entry.editing - 1 });
    focusForm();
  };
  const cancel = () => {
    reset();
    focusForm();
  };
  const clear = async () => {
    if (!(await confirm(text.clearTitle, text.clearDetail, text.clearYes))) return;
    keep([]);
    cancel();
  };
  const resize = (changed: Board) => {
    sheet.value = { board: changed, rows };
    if (changed.repeats === board.repeats) setEntry(BLANK);
  };

  const { marked, shown } = useAdvice(sheet.value, (code) => enter(code));
  const clearButton = rows.length > 0 && (
    <button type="button" class="chip" onClick={clear}>
      {text.clear}
    </button>
  );
  return (
    <Screen title={words.assistant} subtitle={text.subtitle} back="/" tools={clearButton}>
      <div class="columns assistant">
        <div class="stack">
          <BoardFields board={board} onChange={resize} />
          {rows.length > 0 && (
            <EnteredRows
              rows={rows}
              marked={marked}
              editing={entry.editing}
              onEdit={edit}
              onRemove={remove}
            />
          )}
          <div class="stack advice-place" aria-live="polite">
            {shown}
          </div>
        </div>
        <section ref={form}>
          <header class="beside">
            <h2 class="section-title grow">
              {entry.editing ? text.editing(entry.editing) : text.entering(rows.length + 1)}
            </h2>
            {entry.editing && (
              <button type="button" class="link-button" onClick={cancel}>
                {words.cancel}
              </button>
            )}
          </header>
          <RowBuilder editor={editor} label={entry.editing ? text.save : text.add} onSend={save}>
            <ClueFields
              pegs={board.pegs}
              clue={entry.clue}
              onChange={(clue) => setEntry({ clue, editing: entry.editing })}
            />
            {entry.refusal && <Complaint key={entry.refusal.turn}>{entry.refusal.why}</Complaint>}
          </RowBuilder>
        </section>
      </div>
    </Screen>
  );
}
