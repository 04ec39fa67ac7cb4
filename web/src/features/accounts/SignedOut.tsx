import { isPupil, sessionEnded } from "../../shared/api/session";
import { lazy } from "../../shared/shell/lazy";

const Choice = lazy(() => import("./SignedOutChoice"));

/** Says that the session has ended, if it has, and asks who plays on. */
export const SignedOut = () => (sessionEnded.value && !isPupil() ? <Choice /> : null);
