import { TabletSmartphone } from "lucide";
import { api, call } from "../../../shared/api/client";
import { textsOf } from "../../../shared/i18n/texts";
import { closeDialog, openDialog } from "../../../shared/ui/dialogs";
import { Icon } from "../../../shared/ui/Icon";
import { notify } from "../../../shared/ui/messages";
import { ActionButton } from "./ActionButton";
import { change, hosted } from "./hosted";

const text = textsOf("roomPlayers");

interface Props {
  id: number;
  name: string;
}

/** Only those who came later can be the same person on another device. The latest come first. */
const newcomers = (id: number) =>
  hosted()
    .room.players.filter((each) => each.id > id && each.id !== hosted().room.me)
    .reverse();

function Handover({ id, name }: Props) {
  const give = async (to: number) => {
    const params = { path: { code: hosted().room.code, id } };
    await change(call(api.POST("/api/v1/rooms/{code}/players/{id}/handover", { params, body: { to } })));
    closeDialog();
    notify(text.handedOver(name));
  };
  return (
    <>
      <p>{text.handoverHelp(name)}</p>
      {newcomers(id).map((newcomer) => (
        <ActionButton key={newcomer.id} work={() => give(newcomer.id)}>
          <span translate={false}>{newcomer.name}</span>
        </ActionButton>
      ))}
    </>
  );
}

export function HandoverButton(props: Props) {
  return (
    <button type="button" onClick={() => openDialog(text.handover, () => <Handover {...props} />)}>
      <Icon of={TabletSmartphone} size={20} />
      {text.handover}
    </button>
  );
}
