import { lazy } from "../../shared/shell/lazy";
import { waitingCount } from "./openDuels";

const WaitingCard = lazy(() => import("./WaitingCard"));

/** For the home screen. */
export const WaitingDuels = () => (waitingCount() ? <WaitingCard /> : null);
