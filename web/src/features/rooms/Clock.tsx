import { useLayoutEffect, useState } from "preact/hooks";
import { serverNow } from "../../shared/api/serverClock";
import { duration } from "../../shared/i18n/format";
import { textsOf } from "../../shared/i18n/texts";
import type { Room } from "./room";
import "./clock.css";

const text = textsOf("roomClock");

export const LAST_SECONDS = 30;
const COUNT = 3;

type Start = Pick<Room, "starts_at">;

/**
 * Whole seconds to a moment by the server's clock, negative once it has passed.
 * The component is drawn again when `notable` makes something else of that number.
 */
function useSecondsTo<T>(moment: string | null | undefined, notable: (seconds: number) => T): T {
  const millisecondsLeft = () => (moment ? Date.parse(moment) - serverNow() : Number.NaN);
  const read = () => notable(Math.ceil(millisecondsLeft() / 1000));
  const shown = read();
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (!moment) return;
    let timer: ReturnType<typeof setTimeout>;
    const tick = () => {
      if (!Object.is(read(), shown)) redraw({});
      else timer = setTimeout(tick, (((millisecondsLeft() % 1000) + 1000) % 1000) + 1);
    };
    tick();
    return () => clearTimeout(timer);
  });
  return shown;
}

/** Whether a moment is `seconds` away or less, by the server's clock. No moment is never near. */
export const useIsWithin = (seconds: number, moment: string | null | undefined): boolean =>
  useSecondsTo(moment, (left) => left <= seconds);

/** Whether the count of three is still running. */
export const useCounting = ({ starts_at }: Start): boolean => useSecondsTo(starts_at, (left) => left > 0);

/** The digit of the count, sized in em. */
export function CountOfThree({ room }: { room: Start }) {
  const digit = useSecondsTo(room.starts_at, (left) => Math.min(Math.max(left, 1), COUNT));
  return (
    <span class="count-of-three" role="timer" key={digit}>
      {digit}
    </span>
  );
}

/** The round's time left, or the time since it began if it has no limit. A screen reader hears no tick. */
export function RoomClock({
  room,
}: {
  room: Pick<Room, "starts_at" | "ends_at" | "seconds"> & Partial<Pick<Room, "paused_at">>;
}) {
  const { starts_at, ends_at, paused_at } = room;
  const shown = (left: number) => Math.max(0, ends_at ? Math.min(left, room.seconds ?? left) : -left);
  const running = useSecondsTo(paused_at ? null : (ends_at ?? starts_at), shown);
  const seconds = paused_at
    ? shown(Math.ceil((Date.parse(ends_at ?? starts_at ?? "") - Date.parse(paused_at)) / 1000))
    : running;
  return (
    <span
      class={ends_at && seconds <= LAST_SECONDS ? "room-clock urgent" : "room-clock"}
      role="timer"
      aria-label={ends_at ? text.left : text.elapsed}
    >
      {duration(seconds * 1000)}
    </span>
  );
}
