import type { Code } from "../../rules/clue";
import type { Rules } from "../../rules/game";
import { sharedAddress } from "../../shared/api/site";
import { share } from "../../shared/ui/share";
import { tokenFor } from "./link";
import { text } from "./texts";

export const shareCode = (rules: Rules, secret: Code): Promise<void> =>
  share(text.invitation(sharedAddress(`/try/${tokenFor(rules, secret)}`)));
