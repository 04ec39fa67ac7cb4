import { effect, untracked } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Editor } from "../../../game/editor/editor";
import type { Referee } from "../../../game/referees/referee";
import type { Code } from "../../../rules/clue";
import { onDemand } from "../../../shared/shell/lazy";
import { afterPaint } from "../../../shared/ui/afterPaint";
import type { Coaching } from "./coaching";

// The coach comes just after the board, so that it never delays the first peg.
const coach = onDemand(() => import("./coaching"));

/** The coach for a board, while it is `on`. `known` is the start of the secret, as hints have given it. */
export function useCoach(referee: Referee, editor: Editor, on: boolean, known: Code = ""): Coaching {
  const { view } = referee;
  useEffect(() => {
    // Without a network the game goes on uncoached.
    if (on) coach.load().catch(console.warn);
  }, [on]);
  const loaded = on && view.status === "playing" ? coach.module : null;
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
