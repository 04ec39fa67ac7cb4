import { Flag } from "lucide";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { openReport } from "./openReport";
import type { Subject } from "./subject";
import "./fairplay.css";

const text = textsOf("reports");

type Named = Exclude<Subject, { about: "problem" }>;

function labelOf(subject: Named): string {
  if (subject.about === "room") return text.reportRoom;
  return text.reportName(subject.about === "player" ? subject.nickname : subject.name);
}

/** Beside another player's name, a group's name or a room. */
export function ReportButton({ worded, ...subject }: Named & { worded?: boolean }) {
  const label = labelOf(subject);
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
