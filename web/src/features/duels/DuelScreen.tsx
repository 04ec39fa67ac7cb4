import { useLayoutEffect, useRef } from "preact/hooks";
import { cue } from "../../app/cues";
import type { RouteProps } from "../../app/routes";
import { focusRow } from "../../game/editor/keyboard";
import { problemText } from "../../shared/api/problems";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Screen } from "../../shared/shell/Screen";
import { announce } from "../../shared/ui/messages";
import { DuelBoard } from "./DuelBoard";
import { Invitation } from "./Invitation";
import { useDuel } from "./useDuel";

const problems = textsOf("duelProblems");
const text = textsOf("duel");

/** One duel on the server, from its invite to its end. */
export default function DuelScreen({ parameter }: RouteProps) {
  const { duel, failure, refresh } = useDuel(parameter);
  const wasWaiting = useRef(false);
  useLayoutEffect(() => {
    if (wasWaiting.current && duel?.game) {
      announce(text.started);
      cue("clue");
      focusRow();
    }
    wasWaiting.current = duel?.status === "waiting";
  }, [duel?.status]);

  if (duel?.game)
    return <DuelBoard duel={duel} game={duel.game} stale={failure !== undefined} refresh={refresh} />;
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
    <Screen title={text.duel} back="/duels">
      {trouble || <p class="soft loading">{words.loading}</p>}
    </Screen>
  );
}
