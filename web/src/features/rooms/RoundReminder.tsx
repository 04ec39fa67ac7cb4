import { X } from "lucide";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Icon } from "../../shared/ui/Icon";
import { reminder } from "./reminder";
import type { Room } from "./room";
import { useRoom } from "./useRoom";

const text = textsOf("rooms");

/** After this long on other screens, the player is taken to have moved on. */
const PATIENCE_MILLISECONDS = 30 * 60_000;

export function dismissReminder(): void {
  reminder.value = null;
}

export function ReminderNotice({ news, href, action }: { news: string; href: string; action: string }) {
  return (
    <div class="notice beside round-reminder">
      <p class="grow" role="alert">
        {news}
      </p>
      <a href={href}>{action}</a>
      <button type="button" class="icon-button" aria-label={words.close} onClick={dismissReminder}>
        <Icon of={X} size={20} />
      </button>
    </div>
  );
}

/** Calls the player back once a round after `seen` begins, here or in the room that follows. */
function RoundReminder({ code, seen }: { code: string; seen: number }) {
  const { room, refusal } = useRoom(code);
  useEffect(() => {
    const patience = setTimeout(dismissReminder, PATIENCE_MILLISECONDS);
    return () => clearTimeout(patience);
  }, []);
  useEffect(() => {
    if (refusal || room?.closed) dismissReminder();
    else if (room?.next) remind(room.next, 0);
  }, [refusal, room?.closed, room?.next]);
  if (room?.status !== "playing" || room.round <= seen) return null;
  return (
    <ReminderNotice news={text.roundBegins(room.round)} href={`/room/${code}`} action={text.backToRoom} />
  );
}

function remind(code: string, seen: number): void {
  reminder.value = <RoundReminder key={code} code={code} seen={seen} />;
}

/** A player who goes off to a review, or to any other screen, must not miss the next round. */
export function useReminderOnLeaving(room: Room | undefined): void {
  const last = useRef(room);
  last.current = room;
  useLayoutEffect(() => {
    dismissReminder();
    return () => {
      const left = last.current;
      if (left && !left.hosting && !left.next) remind(left.code, left.round);
    };
  }, []);
}
