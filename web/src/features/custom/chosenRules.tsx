import { SlidersHorizontal } from "lucide";
import type { Rules } from "../../rules/game";
import { MODES } from "../../rules/modes";
import { textsOf } from "../../shared/i18n/texts";
import { here } from "../../shared/shell/location";
import { goBack, navigate } from "../../shared/shell/navigation";
import { persisted } from "../../shared/storage/persisted";
import { rulesShape } from "../../shared/storage/shapes";
import { Icon } from "../../shared/ui/Icon";

const text = textsOf("setup");

/** The rules last chosen in the form. */
export const chosenRules = () => persisted<Rules>("customRules", rulesShape, MODES.custom.rules);

/** From the board's menu to the form. */
export function ChangeRules() {
  return (
    <a href="/custom?from=board">
      <Icon of={SlidersHorizontal} size={20} />
      {text.changeRules}
    </a>
  );
}

/** From the form to the board. One that led here is returned to, or Back from it would show the same board again. */
export function openBoard(): void {
  if (new URLSearchParams(here().search).get("from") === "board") goBack("/play/custom");
  else navigate("/play/custom", { replace: true });
}
