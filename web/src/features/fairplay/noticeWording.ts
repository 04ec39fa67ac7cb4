import type { Schemas } from "../../shared/api/types";
import { dayText } from "../../shared/i18n/dates";
import { textsOf } from "../../shared/i18n/texts";

const effects = textsOf("noticeEffects");
const headings = textsOf("noticeHeadings");
const text = textsOf("notices");

type Notice = Schemas["Notice"];

/** Their `before` is a day. */
const ABOUT_A_RACE: Notice["kind"][] = ["remove_race", "tell_rival"];

/** An answer that is about no decision is the answer to a problem. */
const isReply = ({ kind, about }: Notice): boolean => kind === "answer" && !about;

export function headingOf(notice: Notice): string {
  if (isReply(notice)) return text.reply;
  return notice.kind === "undo" && notice.upheld ? text.upheld : headings[notice.kind];
}

export function effectOf(notice: Notice): string | null {
  if (notice.undone || isReply(notice)) return null;
  const nameKept = notice.kind === "undo" && notice.about?.startsWith("rename_") && !notice.after;
  const before = ABOUT_A_RACE.includes(notice.kind) ? dayText(notice.before) : notice.before;
  return nameKept ? text.nameKept : effects[notice.kind]({ ...notice, before });
}
