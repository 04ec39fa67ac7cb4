import { problemText } from "../api/problems";
import type { GameView } from "../board/referee";
import { notify } from "../ui/messages";

export type Subject =
  | { about: "problem"; game?: GameView }
  | { about: "player"; nickname: string }
  | { about: "group"; code: string; name: string };

export function openReport(subject: Subject): void {
  import("./ReportDialog").then(
    ({ showReport }) => showReport(subject),
    (failure) => notify(problemText(failure)),
  );
}
