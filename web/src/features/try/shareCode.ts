import type { Code } from "../../rules/clue";
import type { Rules } from "../../rules/game";
import { sharedAddress } from "../../shared/api/sharedAddress";
import { textsOf } from "../../shared/i18n/texts";
import { share } from "../../shared/ui/share";
import { noteAsKnown } from "./knownCodes";
import { tokenFor } from "./link";

const text = textsOf("tryMyCode");

export function shareCode(rules: Rules, secret: Code): Promise<void> {
  const token = tokenFor(rules, secret);
  noteAsKnown(token);
  return share(text.invitation(sharedAddress(`/try/${token}`)));
}
