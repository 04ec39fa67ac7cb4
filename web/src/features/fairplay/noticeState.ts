import { signal } from "@preact/signals";
import { answerListeners } from "../../shared/api/client";

/** What the server last said of moderators' notices: "none", "read", "unread" or "suspended". */
export const noticeState = signal("none");

/** Every answer to a player carries that state in a header. */
export function followNotices(): void {
  answerListeners.push(({ headers, status }) => {
    noticeState.value = headers.get("Pegwise-Notices") ?? (status === 401 ? "none" : noticeState.peek());
  });
}
