import type { Rules } from "../../rules/game";
import { api, call, callAsPlayer } from "../../shared/api/client";
import type { ApiGame } from "../../shared/api/types";

export async function findOpenCustomGame(): Promise<ApiGame | undefined> {
  const open = await callAsPlayer(() =>
    api.GET("/api/v1/games", { params: { query: { status: "playing" } } }),
  );
  return open.items.find((game) => game.mode === "custom");
}

export const startCustomGame = (rules: Rules): Promise<ApiGame> =>
  callAsPlayer(() =>
    api.POST("/api/v1/games", {
      body: { mode: "custom", rules: { ...rules, attempts: rules.attempts ?? 0 } },
    }),
  );

export const giveUp = ({ id }: ApiGame): Promise<ApiGame> =>
  call(api.POST("/api/v1/games/{id}/resignation", { params: { path: { id } } }));
