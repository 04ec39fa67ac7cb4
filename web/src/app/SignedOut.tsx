import { sessionEnded } from "../api/session";
import { lazy } from "./lazy";

const Choice = lazy(() => import("../accounts/SignedOutChoice"));

/** Says that the session has ended, if it has, and asks who plays on. */
export const SignedOut = () => (sessionEnded.value ? <Choice /> : null);
