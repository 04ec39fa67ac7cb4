import { lazy } from "../../shared/shell/lazy";
import { waitingForMe } from "./openDuels";

const WaitingCard = lazy(() => import("./WaitingCard"));

/** For the home screen. */
export const WaitingDuels = () => (waitingForMe().length ? <WaitingCard /> : null);
