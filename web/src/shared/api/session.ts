import { signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { persisted } from "../storage/persisted";

/** Who was here last, for the home screen's first paint and to notice a change of player. */
export const lastPlayer = persisted(
  "player",
  v.nullable(v.object({ id: v.number(), level: v.number(), pupil: v.optional(v.string()) })),
  null,
);

export const isPupil = (): boolean => Boolean(lastPlayer.value?.pupil);

/** The server no longer knows this device's player. No guest is made until they choose what to do. */
export const sessionEnded = signal(false);

/** Counts the cookies that this tab has been given. */
export const session = signal(0);

/** The device has another cookie, so refusals of the last one that are still on their way mean nothing. */
export function beginSession(): void {
  session.value = session.peek() + 1;
  sessionEnded.value = false;
}

/** For a request that is leaving: what to call if it is refused as not signed in. Tells if a session ended. */
export function watchSession(): (hadCookie: boolean) => boolean {
  const [sentIn, hadPlayer] = [session.peek(), untracked(() => lastPlayer.value !== null)];
  return (hadCookie) => {
    const ended = hadCookie || hadPlayer;
    if (ended && sentIn === session.peek()) sessionEnded.value = true;
    return ended;
  };
}
