import { signal } from "@preact/signals";

/** What the server last said of moderators' notices: "none", "read", "unread" or "suspended". */
export const noticeState = signal("none");
