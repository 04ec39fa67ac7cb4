import { api, callAsPlayer } from "../../shared/api/client";
import type { ApiGame, Schemas } from "../../shared/api/types";
import { sendZone } from "../../shared/session/zone";

/** Gives a mode's open game, and starts one if there is none. It makes a guest if need be. */
export async function openServerGame(body: Schemas["NewGame"]): Promise<ApiGame> {
  // The zone decides which date's challenge it is.
  if (body.mode === "daily-challenge") await sendZone();
  return callAsPlayer(() => api.POST("/api/v1/games", { body }));
}
