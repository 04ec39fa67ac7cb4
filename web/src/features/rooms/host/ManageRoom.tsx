import { Ellipsis, Trash2 } from "lucide";
import { api, call } from "../../../shared/api/client";
import { problemText } from "../../../shared/api/problems";
import { Field } from "../../../shared/forms/Field";
import type { Values } from "../../../shared/forms/Form";
import { Form } from "../../../shared/forms/Form";
import { textsOf } from "../../../shared/i18n/texts";
import { navigate } from "../../../shared/shell/navigation";
import { closeDialog, confirm, openDialog } from "../../../shared/ui/dialogs";
import { Icon } from "../../../shared/ui/Icon";
import { notify } from "../../../shared/ui/messages";
import type { Room } from "../room";
import { withCode } from "../room";
import { keptUntil } from "../wording";
import { changeSettings, hosted } from "./hosted";
import { hostProblems } from "./hostProblems";
import { Sheet } from "./Sheet";

const text = textsOf("manageRoom");

async function deleteRoom({ code }: Room): Promise<void> {
  if (!(await confirm(text.deleteTitle, text.deleteDetail, text.delete))) return;
  try {
    await call(api.DELETE("/api/v1/rooms/{code}", withCode(code)));
    navigate("/room", { replace: true });
    notify(text.deleted);
  } catch (failure) {
    notify(problemText(failure, hostProblems));
  }
}

function Manage() {
  const { room } = hosted();
  const rename = async ({ title }: Values) => {
    await changeSettings({ title: title?.trim() || null });
    closeDialog();
  };
  return (
    <div class="stack player-actions">
      {!room.closed && (
        <Form submit={text.save} work={rename} problems={hostProblems}>
          <Field
            name="title"
            label={text.name}
            help={text.nameHelp}
            initial={room.title ?? ""}
            capitals="sentences"
            optional
          />
        </Form>
      )}
      <p>{keptUntil(room)}</p>
      {room.round > 0 && (
        <div class="buttons">
          <Sheet room={room} />
          <Sheet room={room} format="csv" />
        </div>
      )}
      <button type="button" class="button" onClick={() => deleteRoom(room)}>
        <Icon of={Trash2} size={20} />
        {text.delete}
      </button>
    </div>
  );
}

/** Opens the room's name, its sheets, the date of its deletion, and the way to delete it now. */
export function ManageRoom() {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={text.title}
      title={text.title}
      onClick={() => openDialog(text.title, Manage)}
    >
      <Icon of={Ellipsis} />
    </button>
  );
}
