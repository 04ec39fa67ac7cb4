import { useLayoutEffect } from "preact/hooks";
import { api, call } from "../../../shared/api/client";
import { textsOf } from "../../../shared/i18n/texts";
import { closeDialog, confirm } from "../../../shared/ui/dialogs";
import type { Room } from "../room";
import { ActionButton } from "./ActionButton";
import { change, hosted } from "./hosted";

const text = textsOf("projector");

/** The question goes by itself if the round ends first. */
function Consequence() {
  const over = hosted().room.status !== "playing";
  useLayoutEffect(() => {
    if (over) closeDialog();
  }, [over]);
  return text.endDetail;
}

async function endRound({ code, round: number }: Room): Promise<void> {
  if (!(await confirm(text.endTitle(number), <Consequence />, text.endYes))) return;
  const params = { path: { code, number } };
  await change(call(api.POST("/api/v1/rooms/{code}/rounds/{number}/end", { params })));
}

export function EndRound({ room }: { room: Room }) {
  return <ActionButton work={() => endRound(room)}>{text.endRound}</ActionButton>;
}
