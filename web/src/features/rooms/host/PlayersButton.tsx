import { Users } from "lucide";
import { textsOf } from "../../../shared/i18n/texts";
import { openDialog } from "../../../shared/ui/dialogs";
import { Icon } from "../../../shared/ui/Icon";
import { type HostProps, useHosted } from "./hosted";
import { Everyone } from "./Players";

const text = textsOf("roomPlayers");

/** For the board of a host who plays: the players, the lock, and a way to end the round. */
export function PlayersButton(props: HostProps) {
  useHosted(props);
  const open = () => openDialog(text.title, () => <Everyone canEnd />);
  return (
    <button type="button" class="icon-button" aria-label={text.title} onClick={open}>
      <Icon of={Users} />
    </button>
  );
}
