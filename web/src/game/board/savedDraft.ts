import { useEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { type Board, boardKey, isGuess, MAX_COLOURS, MAX_PEGS } from "../../rules/board";
import type { Palette } from "../../rules/modes";
import { persisted } from "../../shared/storage/persisted";
import { wholeNumber } from "../../shared/storage/shapes";
import { useCue } from "../editor/cues";
import { blankDraft, type Draft } from "../editor/draft";
import { Editor } from "../editor/editor";
import type { Referee } from "../referees/referee";

const slot = wholeNumber(0, MAX_PEGS - 1);
const savedShape = v.nullable(
  v.object({
    game: v.nullable(v.string()),
    draft: v.object({
      slots: v.array(wholeNumber(0, MAX_COLOURS)),
      picked: v.nullable(slot),
      held: v.array(slot),
      crossed: v.array(wholeNumber(1, MAX_COLOURS)),
    }),
  }),
);

export const savedDraft = (name: string) => persisted(`draft.${name}`, savedShape, null);

/** The draft of a board's `current` game. One begun before the game had its id belongs to it too. */
export function draftStore(
  name: string,
  current: () => { id: string | null; rules: Board },
): { value: Draft } {
  const saved = savedDraft(name);
  return {
    get value() {
      const { id, rules } = current();
      const { game, draft } = saved.value ?? {};
      const fits = draft?.slots.length === rules.pegs && Math.max(...draft.slots) <= rules.colours;
      return fits && (game === id || game === null) ? draft : blankDraft(rules.pegs);
    },
    set value(draft) {
      saved.value = { game: current().id, draft };
    },
  };
}

/** The editor of a board's current row, which is saved with every change. */
export function useRowEditor(referee: Referee, palette: Palette): Editor {
  const { id, rules, status } = referee.view;
  const { refused } = referee;
  const cue = useCue();
  const editor = useMemo(
    () =>
      new Editor(
        rules,
        palette,
        cue,
        draftStore(referee.name, () => referee.view),
      ),
    [referee, palette, boardKey(rules)],
  );
  useEffect(() => {
    const saved = savedDraft(referee.name);
    if (status !== "playing") saved.value = null;
    else if (id && saved.value?.game === null) saved.value = { ...saved.value, game: id };
  }, [referee, id, status]);
  useEffect(() => {
    if (refused && isGuess(editor.board, refused.code)) editor.copy(refused.code);
  }, [editor, refused]);
  return editor;
}
