import type { GameView } from "../../game/referees/referee";
import { problemText } from "../../shared/api/problems";
import { loadLaterTexts } from "../../shared/i18n/texts";
import { notify } from "../../shared/ui/messages";

export type Subject =
  | { about: "problem"; game?: GameView }
  | { about: "player"; nickname: string }
  | { about: "group"; code: string; name: string };

export function openReport(subject: Subject): void {
  Promise.all([import("./ReportDialog"), loadLaterTexts()]).then(
    ([{ showReport }]) => showReport(subject),
    (failure) => notify(problemText(failure)),
  );
}
