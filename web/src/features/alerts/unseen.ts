import { signal } from "@preact/signals";
import type { Schemas } from "../../shared/api/types";

export type Alert = Schemas["Alert"];

/** What the player has not seen, newest first. */
export const alerts = signal<Alert[]>([]);

/** The same for new homework and the results of cups. */
export const setAlerts = signal<Schemas["SetAlert"][]>([]);
