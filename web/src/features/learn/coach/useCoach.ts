import { effect, signal, untracked } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../../game/board/Board";
import type { Editor } from "../../../game/editor/editor";
import type { Referee } from "../../../game/referees/referee";
import type { Code } from "../../../rules/clue";
import { loadLaterTexts } from "../../../shared/i18n/texts";
import { afterPaint } from "../../../shared/ui/afterPaint";

/** What the coach adds to a board. */
export type Coaching = Pick<BoardProps, "marked" | "aside" | "besideClue" | "remark">;

// The coach comes just after the board, so that it never delays the first peg.
const coach = signal<typeof import("./coaching") | null>(null);

/** The coach for a board, while it is `on`. `known` is the start of the secret, as hints have given it. */
export function useCoach(referee: Referee, editor: Editor, on: boolean, known: Code = ""): Coaching {
  const { view } = referee;
  useEffect(() => {
    if (!on || coach.peek()) return;
    // Without a network the game goes on uncoached.
    Promise.all([import("./coaching"), loadLaterTexts()]).then(
      ([loaded]) => (coach.value = loaded),
      console.warn,
    );
  }, [on]);
  const loaded = on && view.status === "playing" ? coach.value : null;
  const advise = useMemo(() => loaded?.coachFor(view, known), [loaded, view, known]);
  // A frame behind the row, so that judging it never delays the peg that completes it.
  const [judged, setJudged] = useState<Code | null>(null);
  useEffect(
    () =>
      loaded
        ? effect(() => {
            const { code } = editor;
            afterPaint(() => setJudged(code));
          })
        : undefined,
    [loaded, editor],
  );
  const stillShown = judged === untracked(() => editor.code);
  return advise?.(editor, stillShown ? judged : null) ?? {};
}
