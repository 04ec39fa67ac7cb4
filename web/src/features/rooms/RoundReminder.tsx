import { X } from "lucide";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { textsOf } from "../../shared/i18n/texts";
import { words } from "../../shared/i18n/words";
import { Icon } from "../../shared/ui/Icon";
import { lastRoom } from "./reminder";
import type { Room } from "./room";
import { useRoom } from "./useRoom";

const text = textsOf("rooms");

/** After this long on other screens, the player is taken to have moved on. */
const PATIENCE_MILLISECONDS = 30 * 60_000;

interface NoticeProps {
  news: string;
  href: string;
  action: string;
  onClose(): void;
}

export function ReminderNotice({ news, href, action, onClose }: NoticeProps) {
  return (
    <div class="notice beside round-reminder">
      <p class="grow" role="alert">
        {news}
      </p>
      <a href={href}>{action}</a>
      <button type="button" class="icon-button" aria-label={words.close} onClick={onClose}>
        <Icon of={X} size={20} />
      </button>
    </div>
  );
}

const remember = (code: string) => (lastRoom.value = { code, seenAt: Date.now() });
const forget = () => (lastRoom.value = null);

/** Calls the player back while a round waits for them, in this room or in the one that follows. */
export function RoundReminder({ code, seenAt }: { code: string; seenAt: number }) {
  const { room, refusal } = useRoom(code);
  const awaited = room?.status === "playing" && (room.game ? room.game.status === "playing" : room.hosting);
  useEffect(() => {
    if (refusal || room?.closed) forget();
    else if (room?.next) remember(room.next);
    else if (room && !awaited) {
      const patience = setTimeout(forget, seenAt + PATIENCE_MILLISECONDS - Date.now());
      return () => clearTimeout(patience);
    }
  }, [refusal, Boolean(room), room?.closed, room?.next, awaited]);
  if (!awaited) return null;
  return (
    <ReminderNotice
      news={text.roundBegins(room.round)}
      href={`/room/${code}`}
      action={text.backToRoom}
      onClose={forget}
    />
  );
}

/** A player who goes off to a review, or who closes the app, must not miss a round. */
export function useRememberedRoom(room: Room | undefined): void {
  const code = room && !room.next && !room.closed && room.code;
  useLayoutEffect(() => {
    if (!code) return;
    remember(code);
    return () => void (lastRoom.value?.code === code && remember(code));
  }, [code, room?.round]);
}
