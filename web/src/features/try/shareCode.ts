import type { Code } from "../../rules/clue";
import type { Rules } from "../../rules/game";
import { sharedAddress } from "../../shared/api/site";
import { textsOf } from "../../shared/i18n/texts";
import { share } from "../../shared/ui/share";
import { tokenFor } from "./link";

const text = textsOf("tryMyCode");

export const shareCode = (rules: Rules, secret: Code): Promise<void> =>
  share(text.invitation(sharedAddress(`/try/${tokenFor(rules, secret)}`)));
