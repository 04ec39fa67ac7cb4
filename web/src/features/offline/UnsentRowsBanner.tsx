import { CloudOff } from "lucide";
import { textsOf } from "../../shared/i18n/texts";
import { Icon } from "../../shared/ui/Icon";
import { outboxIsStuck } from "./outbox";
import { boardsWithUnsentRow, screenOf } from "./unsentRows";

const text = textsOf("offline");

/** Leads to each board whose row could not be sent yet. */
export function UnsentRowsBanner() {
  if (!outboxIsStuck.value) return null;
  return boardsWithUnsentRow()
    .map(screenOf)
    .map(({ href, name }) => (
      <a class="button" href={href}>
        <Icon of={CloudOff} size={20} />
        {text.rowWaits(name)}
      </a>
    ));
}
