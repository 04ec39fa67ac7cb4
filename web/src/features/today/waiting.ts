import { alerts, setAlerts } from "../alerts/unseen";
import { today } from "../dailies/today";

/** The duels that wait for the player and have no alert, whose card stands in for them. */
export const waitingDuels = () =>
  (today.value?.duels ?? []).filter(({ id }) => !alerts.value.some(({ duel }) => duel === id));

/** For the badge of the Together tab. */
export const waitingCount = (): number =>
  alerts.value.length + setAlerts.value.length + waitingDuels().length;
