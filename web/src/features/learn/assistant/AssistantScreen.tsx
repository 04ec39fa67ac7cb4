import { Undo2 } from "lucide";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Board } from "../../../rules/board";
import type { Code, Row } from "../../../rules/clue";
import { textsOf } from "../../../shared/i18n/texts";
import { words } from "../../../shared/i18n/words";
import { Screen } from "../../../shared/shell/Screen";
import { confirm } from "../../../shared/ui/dialogs";
import { Icon } from "../../../shared/ui/Icon";
import { BoardLook, clueText } from "../../../shared/ui/look";
import { announce } from "../../../shared/ui/messages";
import { ClueFields } from "../ClueFields";
import { Complaint, RowBuilder, useSavedEditor } from "../exercise";
import { MAX_ROWS } from "../maxRows";
import { box, boxLook } from "./box";
import { EnteredRows } from "./EnteredRows";
import { BLANK, type Entry, entry, followMove } from "./entry";
import { GameFields } from "./GameFields";
import { asTyped, clueFault, fromTyped, sheet } from "./sheet";
import { useAdvice } from "./useAdvice";
import "./assistant.css";

const text = textsOf("assistant");

export default function AssistantScreen() {
  const { board, rows } = sheet.value;
  const { clue: typed, editing } = entry.value;
  const { second } = box.value;
  const clue = fromTyped(typed, second);
  const look = useMemo(() => boxLook(box.value), [box.value]);
  const editor = useSavedEditor("assistant", `${board.pegs}x${board.colours}`, board, look);
  const [refusal, setRefusal] = useState<{ why: string; turn: number }>();
  // The rows removed since the sheet was last changed in another way, the latest first.
  const [removed, setRemoved] = useState<{ place: number; row: Row }[]>([]);
  const form = useRef<HTMLElement>(null);
  const focusForm = () => form.current?.querySelector<HTMLElement>(".slots")?.focus({ preventScroll: true });

  const setEntry = (next: Entry) => {
    entry.value = next;
    setRefusal(undefined);
  };
  const enter = (code: Code, next = entry.value) => {
    editor.copy(code);
    setEntry(next);
    focusForm();
    form.current?.scrollIntoView({ block: "nearest" });
  };
  const reset = () => {
    editor.startNextRow();
    setEntry(BLANK);
  };
  const keep = (kept: Row[], stillRemoved: typeof removed = []) => {
    sheet.value = { board, rows: kept };
    setRemoved(stillRemoved);
  };
  const save = (code: Code) => {
    const place = Math.min(editing ?? Infinity, rows.length + 1);
    const why = place > MAX_ROWS ? text.tooManyRows(MAX_ROWS) : clueFault(clue, board.pegs);
    if (why) return setRefusal({ why, turn: (refusal?.turn ?? 0) + 1 });
    keep([...rows.slice(0, place - 1), { code, ...clue }, ...rows.slice(place)]);
    announce(text.saved(place, clueText(clue, editor.look)));
    reset();
    focusForm();
    document.querySelector(".advice-place")?.scrollIntoView({ block: "nearest" });
  };
  const edit = (place: number) => {
    const { code, ...clue } = rows[place - 1] as Row;
    enter(code, { clue: asTyped(clue, second), editing: place });
  };
  const remove = (place: number) => {
    const kept = rows.filter((_, index) => index + 1 !== place);
    keep(kept, [{ place, row: rows[place - 1] as Row }, ...removed]);
    announce(text.removed(place));
    if (editing === place) reset();
    else followMove(place, -1);
    focusForm();
  };
  const restore = (place: number, row: Row) => {
    keep([...rows.slice(0, place - 1), row, ...rows.slice(place - 1)], removed.slice(1));
    announce(text.restored(place));
    followMove(place, 1);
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
    if (changed.pegs !== board.pegs || changed.colours !== board.colours) setEntry(BLANK);
  };

  const { marked, shown } = useAdvice(sheet.value, (code) => enter(code));
  const [lastRemoved] = removed;
  const clearButton = rows.length > 0 && (
    <button type="button" class="chip" onClick={clear}>
      {text.clear}
    </button>
  );
  return (
    <Screen title={words.assistant} subtitle={text.subtitle} back="/" tools={clearButton}>
      <BoardLook.Provider value={editor.look}>
        <div class="columns assistant">
          <div class="stack">
            <GameFields board={board} onChange={resize} />
            {rows.length > 0 && (
              <EnteredRows
                rows={rows}
                second={second}
                marked={marked}
                editing={editing}
                onEdit={edit}
                onRemove={remove}
              />
            )}
            {lastRemoved && (
              <p class="beside small">
                <span class="soft grow">{text.removed(lastRemoved.place)}</span>
                <button
                  type="button"
                  class="chip"
                  onClick={() => restore(lastRemoved.place, lastRemoved.row)}
                >
                  <Icon of={Undo2} size={16} />
                  {text.undo}
                </button>
              </p>
            )}
            <div class="stack advice-place" aria-live="polite">
              {shown}
            </div>
          </div>
          <section ref={form}>
            <header class="beside">
              <h2 class="section-title grow">
                {editing ? text.editing(editing) : text.entering(rows.length + 1)}
              </h2>
              {editing && (
                <button type="button" class="link-button" onClick={cancel}>
                  {words.cancel}
                </button>
              )}
            </header>
            <RowBuilder editor={editor} label={editing ? text.save : text.add} onSend={save}>
              <ClueFields
                pegs={board.pegs}
                clue={typed}
                second={second}
                onChange={(clue) => setEntry({ clue, editing })}
                onEnter={() => editor.code && !editor.fault && save(editor.code)}
              />
              {refusal && <Complaint key={refusal.turn}>{refusal.why}</Complaint>}
            </RowBuilder>
          </section>
        </div>
      </BoardLook.Provider>
    </Screen>
  );
}
