import { textsOf } from "../../shared/i18n/texts";
import { place } from "../../shared/shell/navigation";
import { noticeState } from "./noticeState";

const text = textsOf("fairPlay");

export function NoticeBanner() {
  const state = noticeState.value;
  if ((state !== "unread" && state !== "suspended") || place.value.path === "/notices") return null;
  return (
    <a class="button primary" href="/notices">
      {text[state]}
    </a>
  );
}
