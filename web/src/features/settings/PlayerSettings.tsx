import type { FunctionComponent } from "preact";
import { isPupil } from "../../shared/api/session";
import { ChallengeSetting } from "../players/ChallengeSetting";
import { PushSettings } from "../push/PushSettings";

/** Those that the server keeps. */
export const PlayerSettings: FunctionComponent = () => !isPupil() && [<PushSettings />, <ChallengeSetting />];
