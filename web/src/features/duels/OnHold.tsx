import { api, call } from "../../shared/api/client";
import { problemText } from "../../shared/api/problems";
import { textsOf } from "../../shared/i18n/texts";
import { confirm } from "../../shared/ui/dialogs";
import { notify } from "../../shared/ui/messages";
import { type Duel, withId } from "./duel";
import { opponentName } from "./opponent";

const text = textsOf("duel");

/** A paused duel that is undecided, and the way out of it. Why it is paused is the opponent's own business. */
export function OnHold({ duel, refresh }: { duel: Duel; refresh(): void }) {
  const close = async () => {
    if (!(await confirm(text.closeTitle, text.closeDetail, text.closeYes))) return;
    await call(api.DELETE("/api/v1/duels/{id}", withId(duel.id))).catch((error) =>
      notify(problemText(error, { duel_started: text.tooLateToClose })),
    );
    refresh();
  };
  return (
    <>
      {text.onHold(opponentName(duel))}{" "}
      <button type="button" class="link-button" onClick={close}>
        {text.close}
      </button>
    </>
  );
}
