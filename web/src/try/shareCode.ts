import { sharedAddress } from "../api/site";
import type { Code } from "../rules/clue";
import type { Rules } from "../rules/game";
import { share } from "../ui/share";
import { tokenFor } from "./link";
import { text } from "./texts";

export const shareCode = (rules: Rules, secret: Code): Promise<void> =>
  share(text.invitation(sharedAddress(`/try/${tokenFor(rules, secret)}`)));
