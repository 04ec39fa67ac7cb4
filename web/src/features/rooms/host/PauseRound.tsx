import { Pause, Play } from "lucide";
import { api, call } from "../../../shared/api/client";
import { textsOf } from "../../../shared/i18n/texts";
import { Icon } from "../../../shared/ui/Icon";
import type { Room } from "../room";
import { ActionButton } from "./ActionButton";
import { change } from "./hosted";

const text = textsOf("projector");

const ROUTE = "/api/v1/rooms/{code}/rounds/{number}/pause";

export function PauseRound({ room: { code, round: number, paused_at } }: { room: Room }) {
  const named = { params: { path: { code, number } } };
  const toggle = () => change(call(paused_at ? api.DELETE(ROUTE, named) : api.PUT(ROUTE, named)));
  return (
    <ActionButton work={toggle} primary={Boolean(paused_at)}>
      <Icon of={paused_at ? Play : Pause} />
      {paused_at ? text.resume : text.pause}
    </ActionButton>
  );
}
