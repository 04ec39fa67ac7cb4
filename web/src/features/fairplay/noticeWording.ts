import type { Schemas } from "../../shared/api/types";
import { textsOf } from "../../shared/i18n/texts";

const effects = textsOf("noticeEffects");
const headings = textsOf("noticeHeadings");
const text = textsOf("notices");

type Notice = Schemas["Notice"];

/** An answer that is about no decision is the answer to a problem. */
const isReply = ({ kind, about }: Notice): boolean => kind === "answer" && !about;

export function headingOf(notice: Notice): string {
  if (isReply(notice)) return text.reply;
  return notice.kind === "undo" && notice.upheld ? text.upheld : headings[notice.kind];
}

export function effectOf(notice: Notice): string | null {
  if (notice.undone || isReply(notice)) return null;
  const nameKept = notice.kind === "undo" && notice.about?.startsWith("rename_") && !notice.after;
  return nameKept ? text.nameKept : effects[notice.kind](notice);
}
