import { textsOf } from "../../shared/i18n/texts";
import { closeDialog, openDialog } from "../../shared/ui/dialogs";
import { ReportForm } from "./ReportForm";
import type { Subject } from "./subject";

const text = textsOf("reports");
const shared = textsOf("fairPlay");

/** The rest of an address can hold a secret, or the code of an invite or a group. */
const screenName = (): string => /^(\/play)?\/[\w-]{0,40}/.exec(location.pathname)?.[0] ?? "";

export function showReport(subject: Subject): void {
  if (subject.about === "player")
    openDialog(text.reportName(subject.nickname), () => (
      <ReportForm kinds={["nickname", "cheating"]} target={subject.nickname} onSent={closeDialog} />
    ));
  else if (subject.about === "rival")
    openDialog(text.reportName(subject.name), () => (
      <ReportForm
        kinds={subject.hasNickname ? ["cheating", "nickname"] : ["cheating"]}
        target=""
        handle={subject.handle}
        onSent={closeDialog}
      />
    ));
  else if (subject.about === "group")
    openDialog(text.reportName(subject.name), () => (
      <ReportForm kinds={["group"]} target={subject.code} onSent={closeDialog} />
    ));
  else if (subject.about === "roomName")
    openDialog(text.reportName(subject.name), () => (
      <ReportForm kinds={["room_name"]} target={subject.code} seat={subject.playerId} onSent={closeDialog} />
    ));
  else if (subject.about === "room")
    openDialog(text.reportRoom, () => (
      <ReportForm kinds={["room"]} target={subject.code} onSent={closeDialog} />
    ));
  else
    openDialog(shared.problem, () => (
      <>
        <ReportForm kinds={["problem"]} target={screenName()} game={subject.game} onSent={closeDialog} />
        <a class="link-button small" href="/report">
          {text.someone}
        </a>
      </>
    ));
}
