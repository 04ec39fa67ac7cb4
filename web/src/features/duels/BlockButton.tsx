import { Ban } from "lucide";
import { api, call } from "../../shared/api/client";
import { problemText } from "../../shared/api/problems";
import { textsOf } from "../../shared/i18n/texts";
import { closeDialog, confirm } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";
import { unblock } from "./BlockedPlayers";
import { type Duel, withId } from "./duel";
import { opponentName } from "./opponent";

const text = textsOf("duel");

/** Blocks a duel's opponent, or lifts the block; nothing where the opponent is no player. */
export function BlockButton({ duel, onDone, ...look }: { duel: Duel; onDone(): void; class?: string }) {
  if (!duel.opponent_player) return null;
  const name = opponentName(duel);
  const toggle = async () => {
    closeDialog();
    if (duel.block) await unblock(duel.block, name);
    else if (await confirm(text.blockTitle(name), text.blockDetail, text.block("").trim())) {
      await call(api.POST("/api/v1/duels/{id}/block", withId(duel.id)));
      notify(text.blocked(name));
    } else return;
    onDone();
  };
  return (
    <button type="button" {...look} onClick={() => toggle().catch((error) => notify(problemText(error)))}>
      <Icon of={Ban} size={20} />
      {duel.block ? text.unblock(name) : text.block(name)}
    </button>
  );
}
