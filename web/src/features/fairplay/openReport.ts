import { problemText } from "../../shared/api/problems";
import { onDemand } from "../../shared/shell/lazy";
import { notify } from "../../shared/ui/messages";
import type { Subject } from "./subject";

const dialog = onDemand(() => import("./ReportDialog"));

export function openReport(subject: Subject): void {
  dialog.load().then(
    ({ showReport }) => showReport(subject),
    (failure) => notify(problemText(failure)),
  );
}
