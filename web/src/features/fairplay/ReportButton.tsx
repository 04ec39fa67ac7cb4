import { Flag } from "lucide";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { openReport } from "./openReport";
import type { Subject } from "./subject";
import "./fairplay.css";

const text = textsOf("reports");

type Named = Exclude<Subject, { about: "problem" }>;

/** Beside another player's nickname or a group's name. */
export function ReportButton({ worded, ...subject }: Named & { worded?: boolean }) {
  const label = text.reportName(subject.about === "group" ? subject.name : subject.nickname);
  return (
    <button
      type="button"
      class={worded ? undefined : "icon-button report-button"}
      aria-label={worded ? undefined : label}
      title={worded ? undefined : label}
      onClick={() => openReport(subject)}
    >
      <Icon of={Flag} size={worded ? 20 : 16} />
      {worded && label}
    </button>
  );
}
