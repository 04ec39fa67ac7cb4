import { place } from "../../shared/shell/navigation";
import { noticeState } from "./noticeState";
import { text } from "./texts";

export function NoticeBanner() {
  const state = noticeState.value;
  if ((state !== "unread" && state !== "suspended") || place.value.path === "/notices") return null;
  return (
    <a class="button primary" href="/notices">
      {text[state]}
    </a>
  );
}
