import { Ban } from "lucide";
import { api, call } from "../../shared/api/client";
import { problemText } from "../../shared/api/problems";
import { textsOf } from "../../shared/i18n/texts";
import { closeDialog, confirm } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";
import { unblock } from "./BlockedPlayers";
import type { Duel } from "./duel";
import { opponentName } from "./opponent";

const problems = textsOf("duelProblems");
const text = textsOf("duel");

interface Common {
  onDone(): void;
  class?: string;
}

interface Props extends Common {
  handle: string;
  name: string;
  /** The viewer's block of this player, if they have one. */
  block: string | null;
}

/** Blocks a player, or lifts the block. */
export function BlockButton({ handle, name, block, onDone, ...look }: Props) {
  const toggle = async () => {
    closeDialog();
    if (block) await unblock(block, name);
    else if (await confirm(text.blockTitle(name), text.blockDetail, text.block("").trim())) {
      await call(api.POST("/api/v1/players/{handle}/block", { params: { path: { handle } } }));
      notify(text.blocked(name));
    } else return;
    onDone();
  };
  return (
    <button
      type="button"
      {...look}
      onClick={() => toggle().catch((error) => notify(problemText(error, problems)))}
    >
      <Icon of={Ban} size={20} />
      {block ? text.unblock(name) : text.block(name)}
    </button>
  );
}

/** Nothing where the opponent is no player. */
export const BlockOpponent = ({ duel, ...rest }: Common & { duel: Duel }) =>
  duel.opponent_player && (
    <BlockButton
      handle={duel.opponent_player.handle}
      name={opponentName(duel)}
      block={duel.block}
      {...rest}
    />
  );
