import * as v from "valibot";
import { api, callAsPlayer, isRefusal } from "../api/client";
import { persisted } from "../storage/persisted";
import { latestDate } from "./ownDate";

/** The zone that this device last sent. Comparing with the server's would make two devices take turns to change it. */
const sent = persisted("zone", v.string(), "");

const deviceZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export const zoneIsUnsent = (): boolean => sent.value !== deviceZone();

/** It makes a guest if need be. If the server doesn't know this zone, the player keeps the one that they had. */
export async function sendZone(): Promise<void> {
  const time_zone = deviceZone();
  if (!zoneIsUnsent()) return;
  await callAsPlayer(() => api.PATCH("/api/v1/me", { body: { time_zone } })).catch((error) => {
    if (!isRefusal(error, "unknown_time_zone")) throw error;
  });
  sent.value = time_zone;
}

export function forgetZone(): void {
  sent.value = latestDate.value = "";
}
