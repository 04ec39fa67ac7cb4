import { useLayoutEffect, useRef } from "preact/hooks";
import { useCue } from "../../game/editor/cues";
import { focusRow } from "../../game/editor/keyboard";
import { problemText } from "../../shared/api/problems";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import type { RouteProps } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { announce } from "../../shared/ui/messages";
import { useSeen } from "../alerts/useSeen";
import { DuelBoard } from "./DuelBoard";
import { Invitation } from "./Invitation";
import { useDuel } from "./useDuel";

const problems = textsOf("duelProblems");
const text = textsOf("duel");

/** One duel on the server, from its invite to its end. */
export default function DuelScreen({ parameter }: RouteProps) {
  const { duel, referee, behind, failure, refresh } = useDuel(parameter);
  useSeen(duel);
  const cue = useCue();
  const wasWaiting = useRef(false);
  useLayoutEffect(() => {
    if (wasWaiting.current && referee) {
      announce(text.started);
      cue("clue");
      focusRow();
    }
    wasWaiting.current = duel?.status === "waiting";
  }, [duel?.status]);

  if (duel && referee)
    return (
      <DuelBoard
        duel={duel}
        referee={referee}
        behind={behind}
        stale={failure !== undefined}
        refresh={refresh}
      />
    );
  const trouble = failure !== undefined && (
    <div class="card stack">
      <p role="alert">{problemText(failure, problems)}</p>
      <button type="button" class="button" onClick={refresh}>
        {words.retry}
      </button>
    </div>
  );
  if (duel)
    return (
      <Invitation duel={duel} refresh={refresh}>
        {trouble}
      </Invitation>
    );
  return (
    <Screen title={text.duel} back="/together">
      {trouble || <p class="soft loading">{words.loading}</p>}
    </Screen>
  );
}
