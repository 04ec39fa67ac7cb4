import { Ellipsis, Flag, LogOut } from "lucide";
import type { ComponentChildren } from "preact";
import { api, call } from "../../shared/api/client";
import { problemText } from "../../shared/api/problems";
import { textsOf } from "../../shared/i18n/texts";
import { navigate } from "../../shared/shell/navigation";
import { Screen } from "../../shared/shell/Screen";
import { confirm, openDialog } from "../../shared/ui/dialogs";
import { Icon } from "../../shared/ui/Icon";
import { notify } from "../../shared/ui/messages";
import { ReportButton } from "../fairplay/ReportButton";
import { othersIn, type Room, roomProblems } from "./room";
import { keptUntil, roomName } from "./wording";

const boardText = textsOf("board");
const text = textsOf("rooms");

async function leave({ code, me }: Room): Promise<void> {
  if (me === null || !(await confirm(text.leaveTitle, text.leaveDetail, text.leave))) return;
  try {
    await call(api.DELETE("/api/v1/rooms/{code}/players/{id}", { params: { path: { code, id: me } } }));
    navigate("/room", { replace: true });
  } catch (failure) {
    notify(problemText(failure, roomProblems));
  }
}

function openReports(room: Room): void {
  const { code } = room;
  openDialog(text.report, () => (
    <div class="menu">
      {othersIn(room).map(({ id, name }) => (
        <ReportButton about="roomName" code={code} playerId={id} name={name} worded />
      ))}
      <ReportButton about="room" code={code} worded />
    </div>
  ));
}

/** What a player can do about the room, as entries of a `.menu`. */
export function RoomEntries({ room }: { room: Room }) {
  // A lesson is the teacher's to keep in order, and its pupils leave by "Not you?".
  if (room.lesson_of) return null;
  return (
    <>
      <button type="button" onClick={() => openReports(room)}>
        <Icon of={Flag} size={20} />
        {text.report}
      </button>
      {!room.hosting && room.status !== "finished" && (
        <button type="button" onClick={() => leave(room)}>
          <Icon of={LogOut} size={20} />
          {text.leave}
        </button>
      )}
    </>
  );
}

/** The frame of a player's screens outside a round. */
export function RoomFrame({
  room,
  title,
  children,
}: {
  room: Room;
  title: string;
  children: ComponentChildren;
}) {
  const openMenu = () =>
    openDialog(boardText.menu, () => (
      <div class="menu">
        <p class="soft small">{keptUntil(room)}</p>
        <RoomEntries room={room} />
      </div>
    ));
  const menu = (
    <button type="button" class="icon-button" aria-label={boardText.menu} onClick={openMenu}>
      <Icon of={Ellipsis} />
    </button>
  );
  return (
    <Screen title={title} subtitle={roomName(room)} back="/room" tools={menu}>
      {children}
    </Screen>
  );
}
