import { api, call } from "../../../shared/api/client";
import { textsOf } from "../../../shared/i18n/texts";
import { confirm } from "../../../shared/ui/dialogs";
import type { Room } from "../room";
import { ActionButton } from "./ActionButton";
import { change } from "./hosted";

const text = textsOf("projector");

async function endRound({ code, round: number }: Room): Promise<void> {
  if (!(await confirm(text.endTitle(number), text.endDetail, text.endYes))) return;
  const params = { path: { code, number } };
  await change(call(api.POST("/api/v1/rooms/{code}/rounds/{number}/end", { params })));
}

export function EndRound({ room }: { room: Room }) {
  return <ActionButton work={() => endRound(room)}>{text.endRound}</ActionButton>;
}
